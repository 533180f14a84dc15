import { childOf, folderOf, isSourcePath, joinPath, PACKAGE } from "../base/paths";
import type { FileId } from "../base/text-file";

const PLAIN = [".ts", ".tsx", ".js", ".jsx"];

/** What TypeScript's `bundler` resolution tries in place of a written extension. */
const SUBSTITUTES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\.[jt]s$/, PLAIN],
  [/\.[jt]sx$/, [".tsx", ".ts", ".jsx", ".js"]],
  [/\.m[jt]s$/, [".mts", ".mjs"]],
  [/\.c[jt]s$/, [".cts", ".cjs"]],
];

export function isRelative(specifier: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(specifier);
}

/** The files that a relative specifier may mean; the first that exists is the one. `mainOf` reads a folder's package. */
export function* candidatesFor(
  importer: FileId,
  specifier: string,
  mainOf?: (folder: FileId) => string | undefined,
): Generator<FileId> {
  const path = joinPath(folderOf(importer), specifier);
  const namesFolder = /(?:^|[/\\])\.{0,2}$/.test(specifier);
  if (!namesFolder) {
    const [written, substitutes] = SUBSTITUTES.find(([extension]) => extension.test(path)) ?? [];
    if (written && substitutes)
      yield* substitutes.map((extension) => path.replace(written, extension)).filter(isSourcePath);
    yield* PLAIN.map((extension) => path + extension).filter(isSourcePath);
  }
  const main = mainOf?.(path);
  if (main !== undefined) yield* candidatesFor(childOf(path, PACKAGE), main);
  yield* PLAIN.map((extension) => childOf(path, `index${extension}`));
}
