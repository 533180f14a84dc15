export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export function isList(json: Json | undefined): json is readonly Json[] {
  return Array.isArray(json);
}

export function asObject(json: Json | undefined): JsonObject | undefined {
  return typeof json === "object" && json !== null && !isList(json) ? json : undefined;
}

export function asList(json: Json | undefined): readonly Json[] {
  return isList(json) ? json : [];
}

export function asText(json: Json | undefined): string | undefined {
  return typeof json === "string" ? json : undefined;
}

export function asNumber(json: Json | undefined): number | undefined {
  return typeof json === "number" ? json : undefined;
}

/** The text under `key` in each object of a list that has one. */
export function textsAt(list: Json | undefined, key: string): string[] {
  return asList(list).flatMap((item) => asText(asObject(item)?.[key]) ?? []);
}
