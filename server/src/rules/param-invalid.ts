import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { builtInParamsOf } from "../model/bots";
import { type Executor, isBotCall } from "../model/definitions";
import { isRefusal } from "../model/fault";
import { type Params, paramsOf } from "../model/params";
import { BUILT_IN_PARAMS, MESSAGE_FLAGS } from "../sdk/bot-params";
import { plainMemberOf, stringOf, type Value } from "../syntax/value";
import { isRefusalOf, notConstant, problemFor } from "./faults";
import { isAboutForm } from "./params-not-static";
import type { Rule } from "./rule";

export const paramInvalid: Rule = {
  code: "param-invalid",
  severity: "error",
  summary: () =>
    t(
      "SteamHarness refuses a parameter or an action whose fields contradict each other, are out of range or cannot be read.",
    ),

  fault: (fault, _, program) =>
    isRefusalOf("param", fault) && !isAboutForm(fault) ? problemFor(fault, program.file, program) : undefined,

  *executor(executor, { file }) {
    const { object, call, faults } = executor;
    const list = isBotCall(call) ? plainMemberOf(object, "params") : undefined;
    if (!object || !list) return;
    yield* builtInClashes(executor, paramsOf(object));
    if (faults.some((fault) => fault.subject === "param" && isRefusal(fault))) return;
    yield* notConstant(file, list);
  },
};

function* builtInClashes(executor: Executor, { fields, actions }: Params): Iterable<Problem> {
  const builtIn = builtInParamsOf(executor);
  const flags = [...MESSAGE_FLAGS, ...builtIn.map(({ flag }) => flag)];
  const clash = (object: Value, key: string, taken: readonly (string | undefined)[]): Problem[] => {
    const value = stringOf(object, key);
    return value && taken.includes(value.text)
      ? [{ span: value, message: t("A bot already has {0} built in. Choose another {1}.", quoted(value.text), key) }]
      : [];
  };
  for (const { object } of fields) {
    const [first] = [
      ...clash(
        object,
        "name",
        BUILT_IN_PARAMS.map(({ name }) => name),
      ),
      ...clash(object, "flag", flags),
      ...clash(object, "shortFlag", flags),
    ];
    if (first) yield first;
  }
  for (const { object } of actions)
    yield* clash(
      object,
      "id",
      builtIn.map(({ action }) => action),
    );
}
