import { describeFailure, explain, explainFailures, type ExplainedGate } from "../../approval/explanation";
import type { ApprovalStatus } from "../../approval/route";
import { HEADLINES, NEXT_STEPS } from "../../approval/wording";
import { groupBy } from "../../base/collections";
import { listed, t } from "../../base/messages";
import { printable, quoted } from "../../base/plain-text";
import { paint, printLines } from "../terminal";
import type { Routed, RoutePrinter } from "./printer";

/** One record with all its gates, or several by route, each with the gates that it fails. */
export class PrettyRoutes implements RoutePrinter {
  private readonly all: Routed[] = [];

  add(routed: Routed): void {
    this.all.push(routed);
  }

  async flush(): Promise<void> {
    // The table is by route, so no line of it is known before the last record.
  }

  async finish(refused: number): Promise<void> {
    const [first] = this.all;
    if (!first) return;
    const body = this.all.length + refused === 1 ? inFull(first) : byRoute(this.all, refused);
    await printLines([...body, "", paint.dim(t("This is a route only. Nothing was approved, sent or executed."))]);
  }
}

function inFull(routed: Routed): string[] {
  const { route, headline, reason, nextStep, gates } = explain(routed.reading);
  return [
    title(routed),
    `${colourOf(route.status)(paint.bold(headline))}  ${paint.dim(`${route.status} · ${route.code}`)}`,
    reason,
    `${t("Next: {0}", nextStep)}  ${paint.dim(route.next)}`,
    "",
    ...gates.flatMap(gateLines),
    ...unreadLines(routed),
  ];
}

function byRoute(all: readonly Routed[], refused: number): string[] {
  const groups = [...groupBy(all, ({ route }) => route.status)];
  const sections = groups.flatMap(([status, members]) => [
    `${colourOf(status)(paint.bold(HEADLINES[status]()))}  ${paint.dim(status)}`,
    ...members.slice(0, 1).map(({ route }) => `${t("Next: {0}", NEXT_STEPS[route.next]())}  ${paint.dim(route.next)}`),
    ...members.flatMap((routed) => {
      const failed = status === "ready_for_approval" ? [] : explainFailures(routed.reading);
      const details = [...failed.flatMap(gateLines), ...unreadLines(routed)];
      return [`  ${title(routed)}  ${paint.dim(routed.route.code)}`, ...details.map((line) => `  ${line}`)];
    }),
    "",
  ]);
  const counts = [
    ...groups.map(([status, { length }]) => `${length} ${status}`),
    ...(refused > 0 ? [t("{0} refused", refused)] : []),
  ];
  return [...sections, paint.bold(t("{0} records: {1}.", all.length + refused, listed(counts)))];
}

function title({ path, line, route: { candidateId } }: Routed): string {
  const where = paint.cyan(printable([path, line()].filter(Boolean).join(":")));
  return candidateId === null ? where : `${where}  ${printable(candidateId)}`;
}

function gateLines({ title: name, state, fields }: ExplainedGate): string[] {
  const [mark, word] = {
    passed: [paint.green("✓"), t("passed")],
    failed: [paint.red("✗"), t("failed")],
    not_applicable: [paint.dim("–"), t("not applicable")],
  }[state];
  const failures = fields.filter(({ passed }) => !passed).map((field) => `      ${describeFailure(field)}`);
  return [`  ${mark} ${name}  ${paint.dim(word)}`, ...failures];
}

function unreadLines({ reading: { unread } }: Routed): string[] {
  return unread.length > 0 ? [`  ${t("Not read: {0}", listed(unread.map(quoted)))}`] : [];
}

function colourOf(status: ApprovalStatus): (text: string) => string {
  return status === "ready_for_approval" ? paint.green : status === "escalated" ? paint.red : paint.yellow;
}
