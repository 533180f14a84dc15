import { assessFeedbackApprovalRoute } from "../approval/gates";
import { type RecordFile, recordsIn } from "../approval/records";
import { t } from "../base/messages";
import { pointOf } from "../base/text-file";
import { idOfPath } from "../host/identity";
import { filesMatching, loadRecordFile, loadRecordStream, recordFilesAt } from "../host/record-files";
import { jsonRoutes } from "./assessments/json";
import { PrettyRoutes } from "./assessments/pretty";
import { complain, EXIT, type ExitCode, pathFor } from "./terminal";

export interface AssessOptions {
  readonly format?: "pretty" | "json";
}

const RECORDS_PER_WRITE = 1000;

export async function assess(paths: readonly string[], { format = "pretty" }: AssessOptions): Promise<ExitCode> {
  const printer = format === "json" ? jsonRoutes() : new PrettyRoutes();
  let refused = 0;
  let allReady = true;
  for await (const { path, source } of sourcesAt(paths)) {
    const file = { id: path, text: source.text };
    const records = recordsIn(source);
    for (const [index, { start, read }] of records.entries()) {
      const reading = read();
      if ("refusals" in reading) {
        refused++;
        for (const refusal of reading.refusals) {
          const { line, column } = pointOf(file, refusal.start);
          complain(`${path}:${line}:${column}: ${refusal.message}`);
        }
      } else {
        const route = assessFeedbackApprovalRoute(reading.record);
        allReady &&= route.status === "ready_for_approval";
        printer.add({
          reading,
          route,
          path,
          line: () => (records.length > 1 ? pointOf(file, start).line : undefined),
        });
      }
      if ((index + 1) % RECORDS_PER_WRITE !== 0) continue;
      await printer.flush();
      showProgress(t("Assessed {0} of {1} records", index + 1, records.length));
    }
  }
  showProgress("");
  await printer.finish(refused);
  return refused > 0 ? EXIT.failed : allReady ? EXIT.clean : EXIT.problems;
}

async function* sourcesAt(paths: readonly string[]): AsyncGenerator<{ path: string; source: RecordFile }> {
  for (const id of new Set(
    paths.flatMap((path) => (path === "-" ? path : filesMatching(idOfPath(path)).flatMap(recordFilesAt))),
  )) {
    yield id === "-"
      ? { path: id, source: await loadRecordStream(process.stdin, undefined) }
      : { path: pathFor(id), source: await loadRecordFile(id) };
  }
}

/** One line that rewrites itself, on a terminal only. The cursor stays at its start, so that other output covers it. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\u001b[K${text}\r`);
}
