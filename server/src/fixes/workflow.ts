import { excerpt } from "../base/excerpt";
import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { relativePath } from "../base/paths";
import { printable } from "../base/plain-text";
import { nearestFirst } from "../base/spelling";
import { constantBehind } from "../edits/constants";
import { replace } from "../edits/edit";
import { setValue, unwrapValue } from "../edits/members";
import { isReserved, variableName } from "../edits/naming";
import { declareBefore } from "../edits/statements";
import { defineWorkflow, freeName, referTo, usableWorkflows } from "../edits/workflows";
import { callIn, isWorkflowCall } from "../model/definitions";
import type { Program } from "../model/program";
import type { AvailableWorkflow } from "../model/workflows";
import { resolveName } from "../resolve/bindings";
import { type ApiCall, bare, type Member, textOf, type Value, withoutAwait } from "../syntax/value";
import { holdsCode } from "./corrections";

const MOST_CHOICES = 5;

export async function repairWorkflow(program: Program, call: ApiCall, member: Member): Promise<Fix[]> {
  const { value } = member;
  const inPlace = callIn(withoutAwait(value), isWorkflowCall);
  if (inPlace) return moveToConstant(program, value, inPlace);
  return holdsCode(value) ? [] : chooseWorkflow(program, call, member);
}

async function moveToConstant(program: Program, value: Value, { args }: ApiCall): Promise<Fix[]> {
  const { file } = program;
  const { hoisted } = await import("../edits/rewrites/relocate");
  const code = hoisted(program, bare(value));
  if (code === undefined) return [];
  const name = freeName(program, variableName(`${textOf(args[0], "name") ?? "main"} project`), value.start);
  const declaration = declareBefore(file, value, `const ${name} = ${code}`);
  const edits = [declaration, ...unwrapValue(file, value), replace(file, bare(value), name)];
  return [{ title: t("Move to the top-level constant {0}", name), edits }];
}

function chooseWorkflow(program: Program, call: ApiCall, member: Member): Fix[] {
  const { file, root, modules } = program;
  const { value } = member;
  const written = excerpt(file, bare(value));
  const wanted = value.kind === "string" ? value.text : written.replace(/^.*\./, "");
  const available = usableWorkflows(program, value.start);
  const original = callIn(withoutAwait(constantBehind(program, { file, value })?.value), isWorkflowCall);
  const originals = available.filter((workflow) => workflow.call === original);
  const matching = originals.length > 0 ? originals : available.filter(({ name }) => name === wanted);
  const nearest = nearestFirst(wanted, [...new Set(available.map(({ name }) => name))]).slice(0, MOST_CHOICES);
  const choices =
    matching.length > 0 ? matching : nearest.flatMap((name) => available.filter((workflow) => workflow.name === name));

  // A name that leads nowhere has no meaning to keep. Any other may run today, as something else.
  const resolution = value.kind === "name" ? resolveName(modules, file, value) : undefined;
  const why = resolution?.kind === "unresolved" ? resolution.why : undefined;
  const leadsNowhere = why !== undefined && !["package", "outside", "namespace"].includes(why);
  const use = (workflow: AvailableWorkflow): Fix => {
    const { name, edits } = referTo(program, workflow, value.start, written);
    const path = printable(relativePath(root, workflow.file.id));
    return {
      title:
        workflow.exportedAs === undefined ? t("Change to {0}", name) : t("Import {0} from {1}", workflow.name, path),
      edits: [...edits, ...(name === written ? [] : setValue(file, member, name))],
      uncertain: !leadsNowhere && originals.length === 0,
    };
  };
  const isNew = why === "undeclared" && matching.length === 0 && value.kind === "name" && !isReserved(value.name);
  return [
    ...choices.map(use),
    ...(isNew
      ? [{ title: t("Define the project {0}", written), edits: defineWorkflow(program, call, value.name).edits }]
      : []),
  ];
}
