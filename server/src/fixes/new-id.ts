import type { Fix } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeId, idChangeFault, unusedId } from "../edits/entrypoints";
import type { Entrypoint } from "../model/definitions";
import { executorAround, type Program } from "../model/program";

export function giveUnusedId(program: Program, entrypoint: Entrypoint): Fix[] {
  const executor = executorAround(program, entrypoint.call);
  const id = unusedId(executor, entrypoint.id?.text ?? "");
  const uncertain = idChangeFault(program, executor) !== undefined;
  return [{ title: t("Change to {0}", quoted(id)), edits: changeId(program, executor, entrypoint, id), uncertain }];
}
