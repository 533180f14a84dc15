import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { printable, quoted } from "../base/plain-text";
import { repairWorkflow } from "../fixes/workflow";
import type { Program } from "../model/program";
import { asSought, workflowOf } from "../model/workflows";
import { type Found, resolveName, type Unresolved } from "../resolve/bindings";
import { importOf } from "../resolve/modules";
import { memberOf, type Value } from "../syntax/value";
import type { Rule } from "./rule";

export const workflowUnresolved: Rule = {
  code: "workflow-unresolved",
  severity: "error",
  summary: () =>
    t(
      "An entrypoint's workflow must be a name bound to a top-level defineProject result, in the same file or reached by relative imports inside the project.",
    ),

  *entrypoint(entrypoint, program) {
    const { object, call } = entrypoint;
    const member = workflowOf(program, entrypoint) ? undefined : memberOf(object, "workflow");
    const fault = member && diagnose(program, member.value);
    if (member && fault) yield { ...fault, span: member.value, fixes: () => repairWorkflow(program, call, member) };
  },
};

function diagnose(program: Program, value: Value): Pick<Problem, "message" | "related"> | undefined {
  if (value.kind !== "name") return { message: notAName(excerpt(program.file, value), value) };
  const name = quoted(value.name);
  const resolution = resolveName(program.modules, program.file, asSought(program, value));
  if (resolution.kind === "unresolved") {
    const { importer, specifier, why } = resolution;
    // In a registered project, `import-outside-root` marks the import itself.
    const message = program.registered && why === "outside" ? undefined : whyUnresolved(name, resolution);
    const link = importer === program.file ? undefined : importOf(importer, specifier);
    if (message === undefined || !link) return message === undefined ? undefined : { message };
    return {
      message: t("In {0}: {1}", printable(relativePath(program.root, importer.id)), message),
      related: [{ file: importer, span: link, message: t("The way to {0} ends here.", name) }],
    };
  }
  const related = [
    { file: resolution.file, span: resolution.definition.span, message: t("{0} is declared here.", name) },
  ];
  return { message: notAWorkflow(name, resolution), related };
}

function notAName(code: string, value: Value): string {
  if (value.kind === "api" || (value.kind === "dynamic" && value.form === "call")) {
    return t(
      "The workflow {0} is a call, which SteamHarness does not run. Assign the defineProject result to a top-level constant, and name that.",
      code,
    );
  }
  if (value.kind === "dynamic" && value.form === "property") {
    return t(
      "The workflow {0} is a property access, which SteamHarness does not follow. Import the project by its own name.",
      code,
    );
  }
  return t("The workflow must be the name of a defineProject result, but is {0}.", code);
}

function notAWorkflow(name: string, { definition }: Found): string {
  if (!definition.topLevel)
    return t(
      "{0} is declared in an inner scope here, which shadows any top-level one. Name a top-level defineProject result.",
      name,
    );
  if (definition.value?.kind === "name")
    return t(
      "{0} is a copy of {1}, and SteamHarness does not follow copies. Name the original.",
      name,
      quoted(definition.value.name),
    );
  return t("{0} is not a defineProject result. Name one, or import the one that you mean.", name);
}

function whyUnresolved(name: string, { why, specifier }: Unresolved): string | undefined {
  const from = quoted(specifier);
  const messages: Record<Unresolved["why"], () => string | undefined> = {
    undeclared: () =>
      t("{0} is neither declared nor imported in this file. Import it, or define it with defineProject.", name),
    package: () =>
      t(
        "{0} comes from the package or path alias {1}. Import it from a file of this project, by a relative path.",
        name,
        from,
      ),
    missing: () => t("{0} is imported from {1}, but there is no such source file. Correct the path.", name, from),
    outside: () => t("{0} comes from {1}, which is outside the project's root. Move it into the project.", name, from),
    "type-only": () => t("{0} is imported or exported as a type only. Remove the word type.", name),
    namespace: () => t("{0} is the whole module {1}. Import the project by its own name.", name, from),
    "not-exported": () =>
      t("{0} is imported from {1}, which does not export it. Export it there, or correct the import.", name, from),
    ambiguous: () =>
      t("{0} is ambiguous: more than one export * behind {1} offers it. Import it from its own file.", name, from),
    cycle: () =>
      t("{0} is re-exported in a cycle through {1}, and defined nowhere. Import it from its own file.", name, from),
    unknown: () => undefined,
  };
  return messages[why]();
}
