import { createReadStream, readdirSync, realpathSync } from "node:fs";
import { isPassedOver, mayHoldRecords } from "../approval/file-names";
import { decodeRecords, oversizeRecords, type RecordFile } from "../approval/records";
import { type Refusal, refuseFile } from "../approval/refusal";
import { compareText } from "../base/collections";
import { t } from "../base/messages";
import { childOf } from "../base/paths";
import type { FileId } from "../base/text-file";
import { statOf, unreadable } from "./disk";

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
      return statOf(id)?.isDirectory() ? recordFilesIn(id, visited) : [id].filter(mayHoldRecords);
    });
  } catch {
    return [folder];
  }
}
