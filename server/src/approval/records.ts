import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_RECORD_MEGABYTES, MEGABYTE } from "../base/limits";
import { t } from "../base/messages";
import { type Reading, readRecord } from "./reader";
import { type Refusal, refuseFile } from "./refusal";
import { type Slice, splitRecords } from "./split";

/** The text of a record file, or as much of it as is needed to place the refusal. */
export interface RecordFile {
  readonly text: string;
  readonly name: string | undefined;
  readonly selection?: Slice | undefined;
  readonly refusal?: Refusal | undefined;
}

/** A record that is read only when asked for. */
export interface LazyRecord extends Slice {
  readonly read: () => Reading;
}

export function oversizeRecords(bytes: number): Refusal | undefined {
  if (bytes <= MAX_RECORD_MEGABYTES * MEGABYTE) return undefined;
  return refuseFile(t("The file is larger than the limit of {0} MB. Split it.", MAX_RECORD_MEGABYTES));
}

export function decodeRecords(bytes: Uint8Array, name: string | undefined): RecordFile {
  const text = legacyHookDecode(bytes);
  const damage = text.indexOf("\uFFFD");
  // UTF-16 with no byte-order mark is valid UTF-8, full of NULs.
  if ((damage === -1 || isUtf8(bytes)) && !text.slice(0, 2).includes("\0")) return { text, name };
  return { text, name, refusal: refuseFile(t("The text is not UTF-8. Save it as UTF-8."), Math.max(0, damage)) };
}

/** A file that is refused as a whole counts as one record. */
export function recordsIn({ text: saved, name, selection, refusal }: RecordFile): LazyRecord[] {
  // Joining files leaves a byte-order mark at the start of a line. A space in its place keeps every offset.
  const text = saved.replace(/\uFEFF(?<![^\r\n]\uFEFF)/g, " ");
  const within = selection ?? { start: 0, end: text.length };
  const slices = refusal ?? splitRecords(text, selection ? undefined : name, within);
  if (!Array.isArray(slices)) return [{ start: slices.start, end: slices.end, read: () => ({ refusals: [slices] }) }];
  return slices.map((slice) => ({ start: slice.start, end: slice.end, read: () => readRecord(text, slice) }));
}
