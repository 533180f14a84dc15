import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { type FileMap, scratchFolder, writeFiles } from "./folder";

/** A real folder with these files, which goes when the test ends. */
export function folderWith(files: FileMap) {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(root, files);
  return root;
}
