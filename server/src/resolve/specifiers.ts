import { posix } from "node:path";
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

/** The files that SteamHarness tries when it follows an entrypoint's `workflow`, which are fewer. */
export function narrowCandidatesFor(importer: FileId, specifier: string): FileId[] {
  const path = joinPath(folderOf(importer), specifier);
  const extension = posix.extname(path);
  if (!/^(?:\.[cm]?js|\.jsx)?$/.test(extension)) return [path];
  const stem = path.slice(0, path.length - extension.length);
  return [path, `${stem}.ts`, childOf(stem, "index.ts")];
}
