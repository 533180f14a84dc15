import { t } from "../base/messages";
import { giveUnusedId } from "../fixes/new-id";
import { idFault } from "../model/definitions";
import type { Rule } from "./rule";

export const idInvalid: Rule = {
  code: "id-invalid",
  severity: "error",
  summary: () =>
    t(
      "An entrypoint's id starts with a lower-case letter, goes on with a-z, 0-9, _ and -, and has at most 64 characters.",
    ),

  *entrypoint(entrypoint, program) {
    const { id } = entrypoint;
    const message = id && idFault(id.text);
    if (id && message !== undefined) yield { span: id, message, fixes: () => giveUnusedId(program, entrypoint) };
  },
};
