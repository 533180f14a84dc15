import { present } from "../base/collections";
import type { Finding, Severity } from "../base/finding";
import type { JsonObject } from "../base/json";
import { relativePath } from "../base/paths";
import { type FileId, type Place, pointOf, textAt } from "../base/text-file";
import type { Entrypoint } from "../model/definitions";
import { resolveNode } from "../model/nodes";
import { paramsOf } from "../model/params";
import type { Program, Project } from "../model/program";
import { selectEntrypoint } from "../model/selection";
import { stepsOf } from "../model/steps";
import { resolveWorkflow, workflowName } from "../model/workflows";
import { bare, booleanOf, fieldOf, itemsOf, type ObjectValue, staticMembers, textOf, toJson } from "../syntax/value";
import { reportSteps } from "./execution";

/** Undefined values are left out once it is written as JSON. Paths start at `base`. Throws a SelectionError. */
export function structureReport(
  project: Project,
  findings: readonly Finding[],
  base: FileId,
  requested?: string,
): JsonObject {
  const { program, executor } = project;
  const selected = requested === undefined ? undefined : selectEntrypoint(executor, requested);
  const reporter = new Reporter(program, base);
  const problems = (severity: Severity, extra: JsonObject): JsonObject[] =>
    findings
      .filter(({ rule }) => rule.severity === severity)
      .map((finding) => ({
        code: finding.rule.code,
        message: finding.message,
        ...extra,
        locations: [finding, ...(finding.related ?? [])].map((place) => reporter.location(place)),
      }));

  const content =
    executor.kind === "workflow"
      ? {
          defaultEntrypoint: executor.defaultId?.text,
          entrypoints: (selected ? [selected] : executor.entrypoints).map((entrypoint) =>
            reporter.entrypoint(entrypoint),
          ),
        }
      : executor.object && reporter.runnable(executor.object);
  return {
    projectType: executor.kind,
    ...content,
    diagnostics: {
      violations: problems("error", { errorType: "input_validation" }),
      warnings: problems("warning", {}),
    },
  };
}

class Reporter {
  constructor(
    private readonly program: Program,
    private readonly base: FileId,
  ) {}

  location({ file, span }: Place): JsonObject {
    return { file: relativePath(this.base, file.id), ...pointOf(file, span.start) };
  }

  entrypoint({ object, id, title, group }: Entrypoint): JsonObject {
    return {
      id: id?.text,
      title: title?.text,
      description: textOf(object, "description"),
      group: toJson(group?.object),
      readOnly: booleanOf(object, "readOnly"),
      ...this.runnable(object),
    };
  }

  /** What an entrypoint and a conversation have alike. */
  runnable(object: ObjectValue): JsonObject {
    const { program } = this;
    const reference = fieldOf(object, "workflow");
    const workflow = resolveWorkflow(program, program.file, reference);
    const registry = fieldOf(object, "registry");
    return {
      projectName: reference && workflow && workflowName(workflow, textAt(program.file, bare(reference))),
      params:
        fieldOf(object, "params") &&
        paramsOf(object).fields.map((field) => ({ ...staticMembers(field.object), panel: field.panel })),
      paramLayout: layoutOf(object),
      paramResolver: fieldOf(object, "resolveParams") && { enabled: true },
      tools: toJson(fieldOf(object, "tools")),
      tokenUsage: toJson(fieldOf(object, "tokenUsage")),
      registry:
        registry &&
        itemsOf(registry).flatMap((item) => {
          const node = resolveNode(program, program.file, fieldOf(item, "node"));
          const name = textOf(item, "name");
          return name === undefined ? [] : [{ name, standardName: node?.standardName }];
        }),
      execution: workflow && {
        kind: "sequence",
        children: reportSteps(stepsOf(program, workflow), (place) => this.location(place)),
      },
    };
  }
}

function layoutOf(owner: ObjectValue): JsonObject | undefined {
  const actions = paramsOf(owner).actions.flatMap(({ object, kind, fields }) => {
    const visible = fields.filter((field) => booleanOf(field.object, "visible") !== false);
    const params = present(visible.map((field) => textOf(field.object, "name")));
    const { id, label, icon } = staticMembers(object);
    const summary =
      fieldOf(object, "summary") &&
      itemsOf(fieldOf(object, "summary")).flatMap((item) =>
        item.kind === "string" && params.includes(item.text) ? [item.text] : [],
      );
    return params.length > 0 ? [{ kind, id, label, params, summary, icon }] : [];
  });
  return actions.length > 0 ? { actions } : undefined;
}
