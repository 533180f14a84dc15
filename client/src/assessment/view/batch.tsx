import type { VNode } from "preact";
import { l10n } from "vscode";
import { type ApprovalStatus, groupBy, printable } from "../../shared";
import { refusedHeadline } from "../labels";
import { type PanelState, type Row, rowsOf } from "../state";
import { Button } from "./button";

/** What needs attention comes first. */
const ORDER: readonly (ApprovalStatus | "refused")[] = [
  "refused",
  "escalated",
  "approval_required",
  "needs_independent_review",
  "needs_evidence",
  "ready_for_approval",
];

/** The ID of the row that the user came back from. */
export const LEFT_ROW = "left-row";

export function BatchView({ state }: { state: PanelState }): VNode {
  const { assessment, rowsPerRoute } = state;
  const rows = rowsOf(assessment);
  const byRoute = groupBy(rows, (row) => ("route" in row ? row.route.status : "refused"));
  return (
    <>
      <h1>{rows.length === 1 ? l10n.t("1 record") : l10n.t("{0} records", rows.length)}</h1>
      {ORDER.map((status) => {
        const members = byRoute.get(status) ?? [];
        const shown = members.filter((row, index) => index < rowsPerRoute || wasLeft(row, state));
        return (
          members.length > 0 && (
            <section class={`route ${status}`}>
              <h2>
                {assessment.headlines[status] ?? refusedHeadline()} <span class="count">{members.length}</span>
              </h2>
              <Table rows={shown} state={state} />
              {members.length > shown.length && (
                <Button kind="link" action={{ kind: "more" }}>
                  {l10n.t("Show more ({0} hidden)", members.length - shown.length)}
                </Button>
              )}
            </section>
          )
        );
      })}
    </>
  );
}

function Table({ rows, state }: { rows: readonly Row[]; state: PanelState }): VNode {
  return (
    <table>
      <tr>
        <th scope="col">{l10n.t("Record")}</th>
        <th scope="col">{l10n.t("Reason")}</th>
      </tr>
      {rows.map((row) => (
        <tr>
          <td>
            <Button
              kind="link"
              id={wasLeft(row, state) ? LEFT_ROW : undefined}
              action={{ kind: "open", uri: row.uri, index: row.index }}
            >
              {state.nameOf(row.uri)}:{row.line}
            </Button>
            {"route" in row && <div>{printable(row.route.candidateId ?? "")}</div>}
          </td>
          <td>{"route" in row ? <WrappingCode code={row.route.code} /> : row.refusal.message}</td>
        </tr>
      ))}
    </table>
  );
}

function wasLeft({ uri, index }: Row, { left }: PanelState): boolean {
  return left?.index === index && left.uri === uri;
}

function WrappingCode({ code }: { code: string }): VNode {
  return <code>{code.split(/(?<=_)/).map((word) => [word, <wbr />])}</code>;
}
