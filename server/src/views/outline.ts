import { present } from "../base/collections";
import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import type { Span } from "../base/span";
import type { Place } from "../base/text-file";
import { builtInParamsOf } from "../model/bots";
import { isExecutor, type Runnable } from "../model/definitions";
import { resolveNode } from "../model/nodes";
import { type ParamAction, type ParamField, paramsOf } from "../model/params";
import type { Program } from "../model/program";
import { type Branch, runsSomething, type Step } from "../model/step";
import { stepsOf } from "../model/steps";
import { workflowName, workflowOf } from "../model/workflows";
import { bare, booleanOf, fieldOf, itemsOf, memberOf, textOf, type Value } from "../syntax/value";

export type OutlineKind =
  | "project"
  | "params"
  | "field"
  | "action"
  | "steps"
  | "node"
  | "branch"
  | "arm"
  | "loop"
  | "tools"
  | "tool"
  | "registry";

export interface OutlineItem {
  readonly kind: OutlineKind;
  readonly label: string;
  readonly detail?: string | undefined;
  readonly children: readonly OutlineItem[];
}

export interface PlacedItem extends OutlineItem {
  readonly place: Place;
  readonly children: readonly PlacedItem[];
}

/** What an entrypoint, a bot or a conversation opens into. A section with nothing in it is left out. */
export function outlineOf(program: Program, runnable: Runnable): PlacedItem[] {
  const { file } = program;
  const { object, call } = runnable;
  if (!object) return [];
  const item = (
    kind: OutlineKind,
    label: string | undefined,
    detail: string | undefined,
    span: Span,
    children: PlacedItem[] = [],
  ): PlacedItem => ({
    kind,
    label: label ?? excerpt(file, span),
    detail,
    place: { file, span },
    children,
  });
  const section = (kind: OutlineKind, label: string, key: string, children: PlacedItem[]): PlacedItem | undefined =>
    children.length > 0
      ? item(kind, label, String(children.length), memberOf(object, key)?.key ?? object, children)
      : undefined;
  const param = (entry: ParamField | ParamAction): PlacedItem =>
    entry.role === "field"
      ? item("field", textOf(entry.object, "name"), describeField(entry.object), entry.object)
      : item("action", textOf(entry.object, "label"), entry.kind, entry.object, entry.fields.map(param));
  const tool = (value: Value): PlacedItem => item("tool", textOf(value, "name"), describePolicy(value), value);
  const debugNode = (value: Value): PlacedItem =>
    item("node", textOf(value, "name"), resolveNode(program, file, fieldOf(value, "node"))?.standardName, value);

  const builtIn = (isExecutor(runnable) ? builtInParamsOf(runnable) : []).map(({ name, flag, type }) =>
    item("field", name, [flag, type, t("built in")].join(" · "), call.member),
  );

  const reference = fieldOf(object, "workflow");
  const workflow = workflowOf(program, runnable);
  const steps = workflow ? stepItems(stepsOf(program, workflow)) : [];
  const run = workflow && { file: workflow.file, span: memberOf(workflow.call.args[0], "run")?.key ?? workflow.call };
  return present<PlacedItem>([
    reference &&
      workflow && {
        kind: "project",
        label: workflowName(workflow, excerpt(file, bare(reference))),
        detail: t("workflow"),
        place: { file: workflow.file, span: workflow.definition.span },
        children: [],
      },
    section("params", t("Parameters"), "params", [...paramsOf(object).entries.map(param), ...builtIn]),
    run && steps.length > 0 ? { kind: "steps", label: t("Steps"), place: run, children: steps } : undefined,
    section("tools", t("Tools"), "tools", itemsOf(fieldOf(object, "tools")).map(tool)),
    section("registry", t("Debug nodes"), "registry", itemsOf(fieldOf(object, "registry")).map(debugNode)),
  ]);
}

function describeField(field: Value): string {
  const required = booleanOf(field, "required") ? t("required") : undefined;
  return present([textOf(field, "flag"), textOf(field, "type"), required]).join(" · ");
}

function describePolicy(tool: Value): string {
  if (booleanOf(tool, "enabled") === false) return t("disabled");
  const automatic = booleanOf(tool, "autoApprove");
  const approval = automatic === undefined ? undefined : automatic ? t("runs without asking") : t("asks first");
  return present([textOf(tool, "approvalMode"), approval]).join(" · ") || t("default policy");
}

function stepItems(steps: readonly Step[]): PlacedItem[] {
  // A plain `if` with no step in it is the author's own logic.
  return steps.filter(runsSomething).flatMap(itemsFor);
}

function itemsFor(step: Step): PlacedItem[] {
  const { place } = step;
  switch (step.kind) {
    case "node":
      return [{ kind: "node", label: step.name, detail: step.standardName ?? step.run.call.name, place, children: [] }];
    case "loop":
      return [
        {
          kind: "loop",
          label: step.label ?? t("Loop"),
          detail: step.run?.call.name ?? step.source,
          place,
          children: stepItems(step.children),
        },
      ];
    case "parallel":
      return [{ kind: "steps", label: t("At the same time"), place, children: stepItems(step.lanes.flat()) }];
    case "helper":
      return [{ kind: "steps", label: step.name, detail: t("helper"), place, children: stepItems(step.children) }];
    case "branch": {
      const { decision, run, source } = step;
      const detail = decision ? source : (run?.call.name ?? source);
      return [
        { kind: "branch", label: decision?.name ?? t("Branch"), detail, place, children: step.branches.map(armItem) },
      ];
    }
  }
}

function armItem({ kind, label, condition, children, place }: Branch): PlacedItem {
  const keyword = kind.replace("-", " ");
  return {
    kind: "arm",
    label: label ?? keyword,
    detail: label === undefined ? condition?.replace(/\s+/g, " ") : keyword,
    place,
    children: stepItems(children),
  };
}
