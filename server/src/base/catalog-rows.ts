// How the catalog's rows are named, ordered and counted. The client bundles this too.

export function fileOfProject(key: string): string {
  return key.slice(0, key.lastIndexOf("#"));
}

export function groupKey(id: string | undefined): string {
  return id === undefined ? "ungrouped" : `group:${id}`;
}

/** Repeated and missing ids are told apart by how many came before. */
export function entrypointKey(id: string, earlier = 0): string {
  return `${earlier}:${id}`;
}

export function byName<Row extends { readonly name: string; readonly key: string }>(a: Row, b: Row): number {
  return a.name.localeCompare(b.name) || a.key.localeCompare(b.key);
}

/** Such as "2 errors, 1 warning", or nothing. The client and the server each have their own translator. */
export function problemCounts(
  { errors, warnings }: { readonly errors: number; readonly warnings: number },
  t: (message: string, ...args: number[]) => string,
): string {
  return [
    ...(errors === 0 ? [] : [errors === 1 ? t("1 error") : t("{0} errors", errors)]),
    ...(warnings === 0 ? [] : [warnings === 1 ? t("1 warning") : t("{0} warnings", warnings)]),
  ].join(t(", "));
}
