// The `execution` of the structure report. Where SteamHarness's report has the same key, it has the same value.

import { groupBy, memoized } from "../base/collections";
import type { JsonObject } from "../base/json";
import { firstFrom } from "../base/span";
import { type Place, textAt } from "../base/text-file";
import type { RunCall, Step } from "../model/step";
import { RUN_CALLS } from "../sdk/api";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, bare, itemsOf, membersOf, toJson, type Value } from "../syntax/value";

export type Locate = (place: Place) => JsonObject;

export function reportSteps(steps: readonly Step[], locate: Locate): JsonObject[] {
  return steps.flatMap((step): JsonObject[] => {
    if (step.unreported || step.kind === "helper") return [];
    if (step.kind === "parallel") return reportSteps(step.lanes.flat(), locate);
    const location = locate(step.place);
    if (step.kind === "node") {
      const { kind, run, nodeId, standardName } = step;
      return [
        { kind, callee: run.call.name, nodeId, standardName, input: inputOf(run), output: outputOf(run), location },
      ];
    }
    if (step.kind === "loop") {
      const { kind, source, label, items, condition, maxIterations } = step;
      const children = reportSteps(step.children, locate);
      return step.run || children.length > 0
        ? [{ kind, source, label, items, condition, maxIterations, children, location }]
        : [];
    }
    const branches = step.branches.map(({ kind, value, label, description, condition, children, place }) => ({
      kind,
      value,
      label,
      description,
      condition,
      children: reportSteps(children, locate),
      location: locate(place),
    }));
    const isListed = step.run ?? (step.source === "if" || branches.some(({ children }) => children.length > 0));
    return isListed ? [{ kind: step.kind, source: step.source, condition: step.condition, branches, location }] : [];
  });
}

function outputOf({ file, call, returnedBy }: RunCall): JsonObject {
  const name = receiversOf(file).byStart.get(call.start);
  if (name !== undefined) return { kind: "variable", name };
  return returnedBy === "statement" ? { kind: "workflow-output" } : { kind: "expression", source: "unused" };
}

/** SteamHarness follows data by name through a whole file, whatever the scopes, and so does this. */
function inputOf({ file, call, input }: RunCall): JsonObject {
  if (!input) return { kind: "expression", source: "undefined" };
  if (input.kind !== "name" || input.unwrapped) return { kind: "value", value: reportValue(file, input) };
  const { name } = input;
  const earlier = receiversOf(file).byName.get(name) ?? [];
  const producer = earlier[firstFrom(earlier, call.start) - 1];
  if (producer) return { kind: "node-output", nodeId: nodeIdOf(file, producer), variable: name };
  const isInput = (runInputsOf(file).get(name) ?? Infinity) < call.start;
  return { kind: isInput ? "workflow-input" : "variable", name };
}

function nodeIdOf(file: SourceFile, { name, args: [first] }: ApiCall): string | undefined {
  const runs = RUN_CALLS.get(name);
  return runs === "node" || runs === "run-workflow" ? first && textAt(file, first) : runs;
}

const receiversOf = memoized(({ facts: { receivers } }: SourceFile) => {
  const calls = [...receivers.keys()].filter(({ name }) => RUN_CALLS.has(name));
  return {
    byStart: new Map(calls.map((call) => [call.start, receivers.get(call)])),
    byName: groupBy(calls, (call) => receivers.get(call)),
  };
});

/** Where each name first is the first parameter of a method called `run`. */
const runInputsOf = memoized(({ facts }: SourceFile) => {
  const starts = new Map<string, number>();
  const visit = (value: Value): void => {
    itemsOf(value).forEach(visit);
    for (const member of membersOf(value)) {
      const input = member.name === "run" && member.value.kind === "dynamic" ? member.value.parameter : undefined;
      if (input === undefined) visit(member.value);
      else starts.set(input, Math.min(member.start, starts.get(input) ?? Infinity));
    }
  };
  for (const { args } of facts.calls) args.forEach(visit);
  return starts;
});

/** Variables are written out `depth` names deep, since each may name the one before twice. */
function reportValue(file: SourceFile, value: Value, depth = 3): JsonObject {
  if (value.kind === "array")
    return { kind: "array", value: value.items.map((item) => reportValue(file, item, depth)) };
  if (value.kind === "object") {
    const members = value.members.map(
      (member, index) => [member.name ?? `...${index}`, reportValue(file, member.value, depth)] as const,
    );
    return { kind: "object", value: Object.fromEntries(members) };
  }
  if (value.kind === "name") {
    const binding = depth > 0 ? file.facts.topLevel.get(value.name) : undefined;
    const earlier = binding?.kind === "definition" ? binding.value : undefined;
    const isVariable = earlier && earlier.kind !== "api" && earlier.end <= value.start;
    return {
      kind: "variable",
      name: value.name,
      resolved: isVariable ? reportValue(file, earlier, depth - 1) : undefined,
    };
  }
  const literal =
    value.kind === "dynamic" ? value.joined : value.kind === "number" && value.signed ? undefined : toJson(value);
  if (literal !== undefined) return { kind: "literal", value: literal };
  const isFunction = value.kind === "dynamic" && value.form === "function";
  return { kind: isFunction ? "function" : "expression", source: textAt(file, bare(value)) };
}
