import type { VNode } from "preact";
import { l10n } from "vscode";
import {
  type ExplainedField,
  type ExplainedGate,
  type ExplainedRecord,
  type GateState,
  printable,
  type RecordRefusal,
} from "../../shared";
import { decides, gateLabel, positionLabel, refusedHeadline, stateLabel, unreadLabel } from "../labels";
import { Button } from "./button";

const MARKS: Readonly<Record<GateState, string>> = { passed: "✓", failed: "✕", not_applicable: "–" };

export function RecordView({ record }: { record: ExplainedRecord }): VNode {
  if ("refusals" in record) return <Refusals refusals={record.refusals} />;
  const { route, headline, reason, nextStep, gates } = record.explanation;
  return (
    <>
      <header class={`route ${route.status}`}>
        <h1>{headline}</h1>
        <p>{reason}</p>
        <dl>
          <dt>{l10n.t("Next step")}</dt>
          <dd>
            <strong>{nextStep}</strong> <code>{route.next}</code>
          </dd>
          <dt>{l10n.t("Candidate")}</dt>
          <dd>{printable(route.candidateId ?? "–")}</dd>
          <dt>{l10n.t("Status")}</dt>
          <dd>
            <code>{route.status}</code>
          </dd>
          <dt>{l10n.t("Code")}</dt>
          <dd>
            <code>{route.code}</code>
          </dd>
        </dl>
      </header>
      <ol class="pipeline" aria-label={l10n.t("Gates")}>
        {gates.map((gate) => (
          <Gate gate={gate} all={gates} />
        ))}
      </ol>
      {record.unread.length > 0 && <p class="quiet">{unreadLabel(record.unread)}</p>}
    </>
  );
}

function Gate({ gate, all }: { gate: ExplainedGate; all: readonly ExplainedGate[] }): VNode {
  const { title, state, fields, nextStep } = gate;
  const telling = fields.find(({ passed }) => !passed) ?? fields[0];
  return (
    <li class={state}>
      <span class="mark" aria-hidden="true">
        {MARKS[state]}
      </span>
      <h2>
        {telling ? (
          <Button kind="plain" action={{ kind: "selectField", field: telling.field }}>
            {title}
          </Button>
        ) : (
          title
        )}
        <span class="state">{gateLabel(gate, all)}</span>
      </h2>
      {state === "failed" && <Fields fields={fields} />}
      {state === "passed" && fields.length > 0 && (
        <details id={gate.gate}>
          <summary aria-label={`${title}: ${l10n.t("Fields")}`}>{l10n.t("Fields")}</summary>
          <Fields fields={fields} />
        </details>
      )}
      {nextStep !== undefined && !decides(gate, all) && <p class="quiet">{nextStep}</p>}
    </li>
  );
}

function Fields({ fields }: { fields: readonly ExplainedField[] }): VNode {
  return (
    <ul class="fields">
      {fields.map(({ field, passed, found, needed, difference }) => (
        <li class={passed ? "met" : "unmet"}>
          <span role="img" aria-label={stateLabel(passed ? "passed" : "failed")}>
            {MARKS[passed ? "passed" : "failed"]}
          </span>
          <Button kind="link" action={{ kind: "selectField", field }}>
            {field}
          </Button>
          <span>
            <code>{found}</code> <span class="needed">{l10n.t("needs {0}", needed)}</span>
            {difference !== undefined && <span class="difference">{difference}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Refusals({ refusals }: { refusals: readonly RecordRefusal[] }): VNode {
  return (
    <header class="route refused">
      <h1>{refusedHeadline()}</h1>
      {refusals.map(({ range, message }, index) => (
        <p>
          <Button kind="link" action={{ kind: "selectRefusal", index }}>
            {positionLabel(range.start)}
          </Button>{" "}
          {message}
        </p>
      ))}
    </header>
  );
}
