import { compareText } from "../base/collections";
import type { Finding, Severity } from "../base/finding";
import { asObject, type JsonObject } from "../base/json";
import { relativePath } from "../base/paths";
import { type FileId, pointOf } from "../base/text-file";
import { builtInParamsOf, conversationOf } from "../model/bots";
import { type Entrypoint, type Executor, isBotCall, type Runnable } from "../model/definitions";
import { resolveNode } from "../model/nodes";
import type { Program, Project } from "../model/program";
import { selectEntrypoint } from "../model/selection";
import { stepsOf } from "../model/steps";
import { workflowName, workflowOf } from "../model/workflows";
import { fieldOf, itemsOf, textOf, toJson, type Value } from "../syntax/value";
import { type Locate, reportSteps } from "./execution";
import { reportParams } from "./params-report";

/** Undefined values are left out once it is written as JSON. Paths start at `base`. Throws a SelectionError. */
export function structureReport(
  project: Project,
  findings: readonly Finding[],
  base: FileId,
  requested?: string,
): JsonObject {
  const { program, executor, entry } = project;
  const selected = requested === undefined ? undefined : selectEntrypoint(executor, requested);
  const locate: Locate = ({ file, span }) => ({ file: relativePath(base, file.id), ...pointOf(file, span.start) });
  const problems = (severity: Severity, extra: JsonObject): JsonObject[] =>
    findings
      .filter(({ rule }) => rule.severity === severity)
      .map((finding) => ({
        code: finding.rule.code,
        message: finding.message,
        ...extra,
        locations: [finding, ...(finding.related ?? [])].map(locate),
      }));

  const content =
    executor.kind === "workflow"
      ? {
          defaultEntrypoint: executor.defaultId?.text,
          entrypoints: (selected ? [selected] : executor.entrypoints).map((entrypoint) =>
            reportEntrypoint(program, entrypoint, locate),
          ),
          schedulePresets: toJson(fieldOf(entry?.body.object, "schedulePresets")),
        }
      : isBotCall(executor.call)
        ? reportBot(program, executor)
        : reportRunnable(program, executor, locate);
  return {
    projectId: textOf(entry?.listedIn.root, "id"),
    entryId: entry?.id,
    entryName: entry?.body.name,
    defaultEntry: textOf(entry?.listedIn.root, "defaultEntry"),
    projectType: executor.kind,
    workflow: entry && {
      name: entry.body.name,
      files: entry.reached.map(({ id }) => relativePath(program.root, id)).toSorted(compareText),
    },
    ...content,
    diagnostics: {
      violations: problems("error", { errorType: "input_validation" }),
      warnings: problems("warning", {}),
    },
  };
}

function reportEntrypoint(program: Program, entrypoint: Entrypoint, locate: Locate): JsonObject {
  const { id, title, description, group, readOnly } = entrypoint.data;
  return { id, title, description, group, readOnly, ...reportRunnable(program, entrypoint, locate) };
}

/** What an entrypoint and a conversation have alike. */
function reportRunnable(program: Program, runnable: Runnable, locate: Locate): JsonObject {
  const { object, data } = runnable;
  const workflow = workflowOf(program, runnable);
  const registry = fieldOf(object, "registry");
  return {
    projectName: workflow && workflowName(workflow, "default"),
    ...reportParams(runnable, []),
    paramResolver: fieldOf(object, "resolveParams") && { enabled: true },
    tools: data.tools,
    tokenUsage: data.tokenUsage,
    registry: registry && itemsOf(registry).flatMap((item) => reportDebugNode(program, item)),
    execution: workflow && { kind: "sequence", children: reportSteps(stepsOf(program, workflow), locate) },
  };
}

function reportBot({ file }: Program, executor: Executor): JsonObject {
  const { engine, tools } = executor.data;
  return {
    ...reportParams(executor, builtInParamsOf(executor)),
    paramResolver: { enabled: true },
    tools,
    tokenUsage: { enabled: true, display: true },
    conversation: {
      engine,
      attachments: { images: true },
      collapseIntermediate: true,
      inputQueue: { enabled: true },
      ...asObject(toJson(conversationOf(file, executor))),
    },
  };
}

function reportDebugNode(program: Program, item: Value): JsonObject[] {
  const [name, reference] = [textOf(item, "name"), fieldOf(item, "node")];
  if (name === undefined || reference?.kind !== "name") return [];
  const node = resolveNode(program, program.file, reference);
  // SteamHarness knows only a node that is defined further up in the same file.
  const known = node?.file === program.file && node.call.end <= item.start ? node : undefined;
  const written = (key: string): string | undefined =>
    textOf(fieldOf(item, "metadata"), key) ?? textOf(fieldOf(known?.options, "metadata"), key);
  const metadata = {
    type: written("type") ?? known?.standardName ?? name,
    title: written("title") ?? known?.name ?? name,
    version: written("version") ?? "1.0.0",
  };
  return [{ name, standardName: node?.standardName, metadata }];
}
