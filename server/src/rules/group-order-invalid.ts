import { excerpt } from "../base/excerpt";
import { t } from "../base/messages";
import { changeValue, remove } from "../fixes/corrections";
import { inlineCode, inlineData } from "../fixes/inlining";
import { orderOf } from "../model/inline-group";
import { groupsAround } from "../model/program";
import { memberOf, type Value } from "../syntax/value";
import type { Rule } from "./rule";

export const groupOrderInvalid: Rule = {
  code: "group-order-invalid",
  severity: "error",
  summary: () => t("A group's order is a whole number from 0, written as a numeric literal."),

  *entrypoint({ group }, program) {
    const member = memberOf(group?.object, "order");
    if (!group || !member || group.order !== undefined || group.strays.includes(member)) return;
    const { file } = program;
    yield {
      span: member.value,
      message: t(
        "A group's order must be a whole number from 0, but is {0}. Write one, such as 10.",
        excerpt(file, member.value),
      ),
      autofix: () => inlineData(program, member, (constant) => orderOf(constant)?.toString()),
      async fixes() {
        const shared = groupsAround(program, member).get(group.id?.text ?? "");
        const order = shared && shared.majority.length > 0 ? shared.order : nearestOrder(member.value);
        return [
          ...(await inlineCode(program, member, (constant) => orderOf(constant) !== undefined)),
          ...(order === undefined ? [] : changeValue(file, member, String(order))),
          remove(file, group.object, member),
        ];
      },
    };
  },
};

function nearestOrder(value: Value): number | undefined {
  const number = value.kind === "string" ? Number(value.text) : value.kind === "number" ? value.value : Number.NaN;
  return Number.isFinite(number) ? Math.max(0, Math.round(number)) : undefined;
}
