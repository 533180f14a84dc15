import { posix } from "node:path";
import { childOf, folderOf, isSourcePath, joinPath, PACKAGE } from "../base/paths";
import type { FileId } from "../base/text-file";

const PLAIN = [".ts", ".tsx", ".js", ".jsx"];

/** What TypeScript's `bundler` resolution tries in place of a written extension, or of its twin with a `j`. */
const SUBSTITUTES: ReadonlyMap<string, readonly string[]> = new Map([
  [".ts", PLAIN],
  [".tsx", [".tsx", ".ts", ".jsx", ".js"]],
  [".mts", [".mts", ".mjs"]],
  [".cts", [".cts", ".cjs"]],
]);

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
    const dot = path.lastIndexOf(".");
    const substituted =
      SUBSTITUTES.get(path.slice(dot).replace("j", "t"))?.map((end) => path.slice(0, dot) + end) ?? [];
    for (const id of [...substituted, ...PLAIN.map((extension) => path + extension)]) if (isSourcePath(id)) yield id;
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
