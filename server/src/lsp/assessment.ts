import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import { explain } from "../approval/explanation";
import { assessFeedbackApprovalRoute } from "../approval/gates";
import { fieldFinder } from "../approval/reader";
import { type LazyRecord, oversizeRecords, type RecordFile, recordsIn } from "../approval/records";
import type { Refusal } from "../approval/refusal";
import { skeleton } from "../approval/schema";
import { HEADLINES } from "../approval/wording";
import { isUntitled } from "../base/paths";
import { pointOf, rangeOf, type TextFile } from "../base/text-file";
import { idOfUri, uriOf } from "../host/identity";
import { loadRecordFile, recordFilesAt } from "../host/record-files";
import {
  Assess,
  type AssessedFile,
  type AssessedRecord,
  Explain,
  type ExplainedRecord,
  type RecordInput,
  type RecordRefusal,
  RecordSkeleton,
} from "../protocol/assessment";
import type { Session } from "./session";

const RECORDS_PER_TURN = 500;

export function provideAssessment({ connection }: Session): void {
  connection.onRequest(Assess, async ({ inputs, workDoneToken }, cancellation) => {
    const progress = connection.window.attachWorkDoneProgress(workDoneToken);
    const sources = expand(inputs);
    const files: AssessedFile[] = [];
    for (const [index, source] of sources.entries()) {
      const report = (share: number): void => progress.report(Math.floor((100 * (index + share)) / sources.length));
      files.push(await assess(source, report, cancellation));
    }
    return {
      files,
      headlines: Object.fromEntries(Object.entries(HEADLINES).map(([status, words]) => [status, words()])),
    };
  });

  connection.onRequest(Explain, async ({ input, index }) => {
    const { file, records } = await load(input);
    return records[index] ? explainRecord(file, records[index]) : null;
  });

  connection.onRequest(RecordSkeleton, skeleton);
}

/** Folders become their files, each file once. An editor's text wins over the disk's. */
function expand(inputs: readonly RecordInput[]): RecordInput[] {
  const sources = new Map<string, RecordInput>();
  for (const input of inputs) {
    const id = idOfUri(input.uri) ?? input.uri;
    if (input.text !== undefined) sources.set(id, input);
    else for (const file of recordFilesAt(id)) if (!sources.has(file)) sources.set(file, { uri: uriOf(file) });
  }
  return [...sources.values()];
}

async function load({ uri, text, selection }: RecordInput): Promise<{ file: TextFile; records: LazyRecord[] }> {
  const id = idOfUri(uri) ?? uri;
  const source: RecordFile =
    text === undefined
      ? await loadRecordFile(id)
      : { text, selection, name: isUntitled(id) ? undefined : id, refusal: oversizeRecords(Buffer.byteLength(text)) };
  return { file: { id, text: source.text }, records: recordsIn(source) };
}

async function assess(
  input: RecordInput,
  report: (share: number) => void,
  cancellation: CancellationToken,
): Promise<AssessedFile> {
  const { file, records } = await load(input);
  const assessed: AssessedRecord[] = [];
  for (const [index, { start, end, read }] of records.entries()) {
    if (index % RECORDS_PER_TURN === 0) {
      report(index / records.length);
      await nextTurn();
      if (cancellation.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
    }
    const reading = read();
    const outcome =
      "refusals" in reading
        ? { refusal: placed(file, reading.refusals[0]) }
        : { route: assessFeedbackApprovalRoute(reading.record) };
    const { line } = pointOf(file, "refusals" in reading ? reading.refusals[0].start : start);
    const fingerprint = createHash("sha1").update(file.text.slice(start, end)).digest("base64");
    assessed.push({ line, fingerprint, ...outcome });
  }
  return { uri: input.uri, records: assessed };
}

function explainRecord(file: TextFile, record: LazyRecord): ExplainedRecord {
  const reading = record.read();
  if ("refusals" in reading) return { refusals: reading.refusals.map((refusal) => placed(file, refusal)) };
  const explanation = explain(reading);
  const find = fieldFinder(file.text, record);
  const fields = explanation.gates.flatMap((gate) => gate.fields);
  const ranges = Object.fromEntries(fields.map(({ field, path }) => [field, rangeOf({ file, span: find(path) })]));
  return { explanation, unread: reading.unread, ranges };
}

function placed(file: TextFile, refusal: Refusal): RecordRefusal {
  return { cause: refusal.cause, range: rangeOf({ file, span: refusal }), message: refusal.message };
}
