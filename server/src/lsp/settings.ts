export interface Settings {
  readonly exclude: readonly string[];
  readonly codeLens: boolean;
}

/** Takes the `entrypointLens` section as a client sent it. What is absent or of a wrong type has its default. */
export function readSettings(section: unknown): Settings {
  const exclude = propertyOf(section, "exclude");
  return {
    exclude: Array.isArray(exclude) ? exclude.filter((glob) => typeof glob === "string") : [],
    codeLens: propertyOf(section, "codeLens") !== false,
  };
}

export function propertyOf(object: unknown, name: string): unknown {
  return typeof object === "object" && object !== null ? Reflect.get(object, name) : undefined;
}
