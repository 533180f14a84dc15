import { createReadStream, readdirSync, realpathSync } from "node:fs";
import { escapePath, globSync } from "tinyglobby";
import { isPassedOver, mayHoldRecords } from "../approval/file-names";
import { decodeRecords, oversizeRecords, type RecordFile } from "../approval/records";
import { type Refusal, refuseFile } from "../approval/refusal";
import { compareText } from "../base/collections";
import { t } from "../base/messages";
import { baseName, childOf } from "../base/paths";
import type { FileId } from "../base/text-file";
import { statOf, unreadable } from "./disk";

/** Expands `*` and `?`, which Windows' shells leave to the program. A pattern that matches nothing stands for itself. */
export function filesMatching(pattern: FileId): FileId[] {
  const wildcard = pattern.search(/[*?]/);
  if (wildcard === -1 || statOf(pattern)) return [pattern];
  const folder = pattern.slice(0, pattern.lastIndexOf("/", wildcard) + 1);
  const names = globSync(pattern.slice(folder.length).replace(/[^*?/]+/g, escapePath), {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
  });
  const matches = names
    .map((name) => childOf(folder, name.replace(/\/$/, "")))
    .filter((id) => !isPassedOver(baseName(id)));
  return matches.length > 0 ? matches.toSorted(compareText) : [pattern];
}

/** A file as it is, or the JSON files at any depth of a folder. A folder that has none, or cannot be listed, stands for itself. */
export function recordFilesAt(id: FileId): FileId[] {
  const files = statOf(id)?.isDirectory() ? recordFilesIn(id, new Set()) : [];
  return files.length > 0 ? files : [id];
}

export async function loadRecordFile(id: FileId): Promise<RecordFile> {
  const stats = statOf(id);
  const refusal = stats?.isDirectory()
    ? refuseFile(t("No JSON file could be found in this folder."))
    : oversizeRecords(stats?.size ?? 0);
  return refusal ? refused(refusal) : loadRecordStream(createReadStream(id, { highWaterMark: 1 << 20 }), id);
}

export async function loadRecordStream(stream: AsyncIterable<Buffer>, name: string | undefined): Promise<RecordFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      const refusal = oversizeRecords((size += chunk.length));
      if (refusal) return refused(refusal);
      chunks.push(chunk);
    }
  } catch (error) {
    return refused(refuseFile(t("Not read: {0}", unreadable(error))));
  }
  return decodeRecords(Buffer.concat(chunks), name);
}

function refused(refusal: Refusal): RecordFile {
  return { text: "", name: undefined, refusal };
}

/** Links are followed, since a record that is left out would pass in silence. */
function recordFilesIn(folder: FileId, visited: Set<string>): FileId[] {
  try {
    const real = realpathSync(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    const names = readdirSync(folder).filter((name) => !isPassedOver(name));
    return names.toSorted(compareText).flatMap((name) => {
      const id = childOf(folder, name);
      const stats = statOf(id);
      if (stats?.isDirectory()) return recordFilesIn(id, visited);
      // Reading a pipe or a device could wait for ever. A broken link is kept, to be reported.
      return mayHoldRecords(id) && (stats?.isFile() ?? true) ? [id] : [];
    });
  } catch {
    return [folder];
  }
}
