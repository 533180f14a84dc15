import type { Fix } from "../../edits/edit";
import { changeId, unusedId } from "../../edits/entrypoints";
import { t } from "../../messages";
import { quoted } from "../../plain-text";
import type { Entrypoint } from "../../project/definitions";
import { executorAround, type Program } from "../../project/program";

export function giveUnusedId(program: Program, entrypoint: Entrypoint): Fix[] {
  const executor = executorAround(program, entrypoint.call);
  const id = unusedId(executor, entrypoint.id?.text ?? "");
  return [{ title: t("Change to {0}", quoted(id)), edits: changeId(program, executor, entrypoint, id) }];
}
