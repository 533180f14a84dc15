import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export type FileMap = Record<string, string | Uint8Array>;

export function scratchFolder() {
  return realpathSync.native(mkdtempSync(join(tmpdir(), "entrypoint-lens-")));
}

export function writeFiles(root: string, files: FileMap) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}
