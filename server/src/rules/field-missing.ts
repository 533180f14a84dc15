import type { Edit, Fix } from "../edits/edit";
import { addEntrypoint, EMPTY_INPUT, firstEntrypoint, unusedId } from "../edits/entrypoints";
import { setFields } from "../edits/members";
import { freshGroupId, titleFrom } from "../edits/naming";
import { literal } from "../edits/style";
import { someWorkflow } from "../edits/workflows";
import { listed, t } from "../messages";
import { quoted } from "../plain-text";
import { defaultOf, type Entrypoint, type Executor, idsOf } from "../project/definitions";
import type { Group } from "../project/groups";
import { executorAround, groupsAround, type Program } from "../project/program";
import { ENTRYPOINT, EXECUTOR, GROUP, LEGACY_FIELDS } from "../project/shapes/entrypoint";
import { requiredFields, type Shape } from "../project/shapes/shape";
import type { Span } from "../source/span";
import { hasHiddenMembers, memberOf, type ObjectValue } from "../source/value";
import type { Problem, Rule } from "./rule";
import { changeKey, intendedKey } from "./shared/corrections";

export const fieldMissing: Rule = {
  code: "field-missing",
  severity: "error",
  summary: () =>
    t(
      "An executor, an entrypoint and a group each need their required fields, written in place. A spread may supply createInput and nothing else.",
    ),

  *executor(executor, program) {
    const { object, kind, list, call } = executor;
    if (!object || kind !== "workflow") return;
    if (!list && object.members.some(({ name = "" }) => LEGACY_FIELDS.has(name))) return;
    const owner = { object, shape: EXECUTOR, span: call.member };
    const message = (name: string): string => t("This executor has no {0}. Add it.", quoted(name));
    yield* report(program, owner, missingFrom(object, EXECUTOR), message, () => completeExecutor(program, executor));
  },

  *entrypoint(entrypoint, program) {
    const { object, call, group } = entrypoint;
    const spread = object.members.some(({ form }) => form === "spread");
    const missing = missingFrom(object, ENTRYPOINT).filter((name) => !(spread && name === "createInput"));
    const message = (name: string): string =>
      spread
        ? t("This entrypoint has no {0}, and SteamHarness does not look into a spread. Write it here.", quoted(name))
        : t("This entrypoint has no {0}. Add it.", quoted(name));
    yield* report(program, { object, shape: ENTRYPOINT, span: call.member }, missing, message, () =>
      completeEntrypoint(program, entrypoint, missing),
    );

    if (!group || hasHiddenMembers(group.object)) return;
    const owner = { object: group.object, shape: GROUP, span: group.member.key };
    const ofGroup = (name: string): string => t("This group has no {0}. Add it.", quoted(name));
    yield* report(program, owner, missingFrom(group.object, GROUP), ofGroup, () => completeGroup(program, group));
  },
};

/** Where an object is not closed, its other fields may only have been cut off by a syntax error. */
function missingFrom(object: ObjectValue, shape: Shape): string[] {
  return requiredFields(shape).filter((name) => object.closed && !memberOf(object, name));
}

function report(
  { file }: Program,
  { object, shape, span }: { object: ObjectValue; shape: Shape; span: Span },
  missing: readonly string[],
  message: (name: string) => string,
  complete: () => Edit[],
): Problem[] {
  return missing.map((name) => {
    const misspelt = object.members.find(
      (member) => !shape.has(member.name ?? "") && intendedKey(object, member, shape) === name,
    );
    const fixes = (): Fix[] => {
      const edits = complete();
      const add = edits.length > 0 ? [{ title: t("Add {0}", listed(missing.map(quoted))), edits }] : [];
      return [...(misspelt ? changeKey(file, misspelt, name) : []), ...add];
    };
    const slip =
      misspelt && t("{0} is missing. Is {1} a misspelling of it?", quoted(name), quoted(misspelt.name ?? ""));
    return { span, message: slip ?? message(name), fixes };
  });
}

function completeExecutor(program: Program, executor: Executor): Edit[] {
  const { object, list, elements } = executor;
  const project = { program, executor };
  if (!list || (list.kind === "array" && elements.length === 0))
    return addEntrypoint(project, firstEntrypoint(project));
  const [id] = idsOf(executor);
  return object && id !== undefined
    ? setFields(program.file, object, EXECUTOR, { defaultEntrypoint: literal(program.file, id) })
    : [];
}

function completeEntrypoint(
  program: Program,
  { object, call, id, title }: Entrypoint,
  missing: readonly string[],
): Edit[] {
  const executor = executorAround(program, call);
  const unclaimedDefault = executor && !defaultOf(executor) ? executor.defaultId?.text : undefined;
  const ownId = id?.text ?? unusedId(executor, unclaimedDefault ?? title?.text ?? "");
  const workflow = missing.includes("workflow") ? someWorkflow(program, call) : undefined;
  const fields = {
    id: literal(program.file, ownId),
    title: literal(program.file, titleFrom(ownId)),
    workflow: workflow?.name ?? "",
    createInput: EMPTY_INPUT,
  };
  const wanted = Object.fromEntries(Object.entries(fields).filter(([name]) => missing.includes(name)));
  return [...(workflow?.edits ?? []), ...setFields(program.file, object, ENTRYPOINT, wanted)];
}

function completeGroup(program: Program, group: Group): Edit[] {
  const { object } = group;
  const others = [...groupsAround(program, object).values()].filter(({ majority }) => majority.length > 0);
  const twin = others.find(({ id, title }) => (group.id ? id === group.id.text : title === group.title?.text));
  const id =
    twin?.id ??
    group.id?.text ??
    freshGroupId(
      group.title?.text ?? "",
      others.map((other) => other.id),
    );
  return setFields(program.file, object, GROUP, {
    ...(!memberOf(object, "id") && { id: literal(program.file, id) }),
    ...(!memberOf(object, "title") && { title: literal(program.file, twin?.title ?? titleFrom(id)) }),
    ...(twin?.order !== undefined && !memberOf(object, "order") && { order: String(twin.order) }),
  });
}
