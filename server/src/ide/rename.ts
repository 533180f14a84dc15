import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeId, idChangeFault } from "../edits/entrypoints";
import { setString } from "../edits/members";
import { blankFault, type Entrypoint, type Executor, idFault } from "../model/definitions";
import { groupsOf, type SharedGroup } from "../model/groups";
import type { Project } from "../model/program";
import type { Outcome } from "./symbol";

export function renameEntrypoint({ program, executor }: Project, entrypoint: Entrypoint, to: string): Outcome {
  const refusal = newIdFault(executor, to, entrypoint) ?? idChangeFault(program, executor);
  return refusal === undefined ? changeId(program, executor, entrypoint, to) : { refusal };
}

export function renameGroup(
  { program, executor }: Project,
  group: SharedGroup,
  part: "id" | "title",
  to: string,
): Outcome {
  const refusal = blankFault(`group.${part}`, to);
  if (refusal !== undefined) return { refusal };
  if (part === "id" && to !== group.id && groupsOf(executor).has(to)) {
    return { refusal: t("Another group already has the id {0}. To merge the two, move the entrypoints.", quoted(to)) };
  }
  if (part === "title" && to !== group.title && [...groupsOf(executor).values()].some(({ title }) => title === to)) {
    return {
      refusal: t("Another group already has the title {0}. To merge the two, move the entrypoints.", quoted(to)),
    };
  }
  return group.members.flatMap(({ group: { [part]: value } }) => (value ? [setString(program.file, value, to)] : []));
}

export function newIdFault({ entrypoints }: Executor, id: string, owner?: Entrypoint): string | undefined {
  const taken = entrypoints.some((other) => other !== owner && other.id?.text === id);
  return idFault(id) ?? (taken ? t("Another entrypoint already has the id {0}.", quoted(id)) : undefined);
}
