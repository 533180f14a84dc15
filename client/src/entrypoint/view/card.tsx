import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../../server/src/base/messages";
import type { FlowPart, FlowStep } from "../../shared";
import { act } from "./editor";
import { Icon, type IconName } from "./icon";

const NODE_ICONS = new Map<string | undefined, IconName>([
  ["input", "input"],
  ["file-input", "file"],
  ["user-input", "user"],
  ["output", "output"],
  ["llm", "model"],
  ["llm-stream", "model"],
  ["question-classifier", "classifier"],
  ["timer", "timer"],
]);

/** A node, or the head of a fork or a frame. */
export function Card({ step }: { step: FlowStep }): VNode {
  const { kind, title, note, takes, gives } = step;
  const icon = kind === "node" ? (NODE_ICONS.get(step.standardName) ?? "node") : kind;
  return (
    <SourceButton part={step} class={`card kind-${icon}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <span class="text">
        <span class="name">{title}</span> <span class="kind">{kindOf(step)}</span>
        {note && <span class="note">{note}</span>}
        {(takes ?? gives) && (
          <code class="data">
            {takes && <span title={t("It takes {0}", takes)}>{takes}</span>}
            {gives && (
              <>
                {" → "}
                <span class="gives" title={t("It gives {0}", gives)}>
                  {gives}
                </span>
              </>
            )}
          </code>
        )}
      </span>
    </SourceButton>
  );
}

export function SourceButton(props: { part: FlowPart; class: string; children: ComponentChildren }): VNode {
  const { key, title, note } = props.part;
  return (
    <button
      type="button"
      class={props.class}
      title={note ? `${title}\n${note}` : title}
      onClick={() => act({ kind: "goTo", step: key })}
    >
      {props.children}
    </button>
  );
}

function kindOf(step: FlowStep): string | undefined {
  if (step.kind === "node") return step.standardName;
  const kinds = new Map([
    ["classifier", t("classifier")],
    ["helper", t("helper")],
    ["workflow", t("workflow")],
  ]);
  return kinds.get(step.kind);
}
