import type { Fix } from "../edits/edit";
import { appendItem } from "../edits/lists";
import { t } from "../messages";
import { callIn, isEntrypointCall } from "../project/definitions";
import type { Program } from "../project/program";
import { topLevelBindings } from "../source/facts";
import { contains } from "../source/span";
import type { ApiCall } from "../source/value";
import type { Rule } from "./rule";

export const entrypointUnlisted: Rule = {
  code: "entrypoint-unlisted",
  severity: "warning",
  summary: () => t("An entrypoint that stands in no executor's list can never be run."),

  *program(program) {
    const { executors, file } = program;
    const allInline = executors.every(
      ({ list, elements }) => list?.kind === "array" && elements.every(({ entrypoint }) => entrypoint),
    );
    if (executors.length === 0 || !allInline) return;
    for (const call of file.facts.calls) {
      if (!isEntrypointCall(call) || executors.some(({ list }) => list && contains(list, call))) continue;
      yield {
        span: call.member,
        message: t(
          "This entrypoint is in no executor's list, so it cannot be run. Move it into the list, or remove it.",
        ),
        fixes: () => moveIntoList(program, call),
      };
    }
  },
};

async function moveIntoList(program: Program, call: ApiCall): Promise<Fix[]> {
  const { file, executors } = program;
  const list = executors.length === 1 ? executors[0]?.list : undefined;
  const definition = [...topLevelBindings(file.facts).values()]
    .filter((binding) => binding.kind === "definition")
    .find(({ value }) => callIn(value, (other) => other === call));
  if (list?.kind !== "array" || !definition?.value) return [];
  const { relocate } = await import("../edits/rewrites/relocate");
  const end = { start: list.end, end: list.end };
  const relocation = relocate(program, { kind: "found", file, definition, value: definition.value }, end);
  if (!relocation?.moved) return [];
  return [
    {
      title: t("Move into the list of entrypoints"),
      edits: [...relocation.edits, ...appendItem(file, list, relocation.code)],
    },
  ];
}
