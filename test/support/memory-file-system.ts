import { type FileSystem, MAX_SOURCE_BYTES, tooLarge } from "../../server/src/base/file-system";
import { ancestors, baseName, childOf, folderOf, isTop } from "../../server/src/base/paths";

export interface MemoryOptions {
  /** As macOS and Windows do by default. */
  ignoresCase?: boolean;
  /** Where each link leads, by absolute paths. */
  links?: Record<string, string>;
}

/** Texts by absolute path. A test may change `files` at any time, and then tell the workspace. */
export function memoryFileSystem(files: Map<string, string>, { ignoresCase, links = {} }: MemoryOptions = {}) {
  const paths = () => new Set([...files.keys(), ...Object.keys(links)].flatMap((id) => [id, ...ancestors(id)]));

  const fs: FileSystem = {
    realPath(id) {
      if (isTop(id)) return id;
      const path = childOf(fs.realPath(folderOf(id)), baseName(id));
      const stored = (ignoresCase && [...paths()].find((other) => other.toLowerCase() === path.toLowerCase())) || path;
      const target = links[stored];
      return target === undefined ? stored : fs.realPath(target);
    },
    kindOf(id) {
      const real = fs.realPath(id);
      return files.has(real) ? "file" : paths().has(real) ? "folder" : undefined;
    },
    list: (folder) =>
      [...paths()]
        .filter((id) => !isTop(id) && folderOf(id) === folder)
        .map((id) => ({ name: baseName(id), kind: id in links ? "link" : files.has(id) ? "file" : "folder" })),
    readText(id) {
      const saved = files.get(fs.realPath(id));
      if (saved === undefined) return undefined;
      if (Buffer.byteLength(saved) > MAX_SOURCE_BYTES) return tooLarge();
      return { text: saved.replace(/^\uFEFF/, ""), bom: saved.startsWith("\uFEFF") };
    },
    skim(id, visit) {
      visit(files.get(fs.realPath(id)) ?? "");
      return true;
    },
    stampOf: () => undefined,
    trackedFiles: () => [],
  };
  return fs;
}
