import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { erase, replace } from "../edits/edit";
import { setValue, unwrapValue } from "../edits/members";
import { callIn, isBotCall, isEntrypointCall } from "../model/definitions";
import { lacksReadableExecutor } from "../model/program";
import { analyzedWorkflowsOf } from "../model/workflows";
import type { SourceFile } from "../syntax/file";
import { type ApiCall, type Member, memberOf, type Value } from "../syntax/value";
import type { Rule } from "./rule";

export const indirectForm: Rule = {
  code: "indirect-form",
  severity: "error",
  summary: () =>
    t(
      "In some places SteamHarness does not read through parentheses, a cast, a shorthand or quotes round a key, though the code means the same.",
    ),

  fault(fault, _, { file }) {
    if (fault.kind === "quoted") return quotedKey(file, fault.member);
    return fault.kind === "wrapped" ? wrapper(file, fault.value) : undefined;
  },

  *executor({ call, object, list, elements }, program) {
    const { file } = program;
    if (object?.unwrapped && (isBotCall(call) || lacksReadableExecutor(program))) yield wrapper(file, object);
    if (list?.unwrapped && list.kind === "array") yield wrapper(file, list);
    for (const { value } of elements)
      if (value.unwrapped && callIn(value, isEntrypointCall)) yield wrapper(file, value);
  },

  *entrypoint({ object }, { file }) {
    if (object.unwrapped) yield wrapper(file, object);
    const member = memberOf(object, "workflow");
    if (member?.value.unwrapped && member.value.kind === "name") yield wrapper(file, member.value);
    if (member?.quoted && member.form === "property") yield quotedKey(file, member);
    if (member?.form === "shorthand") {
      yield {
        span: member,
        message: t("SteamHarness does not read this shorthand. Write workflow: workflow."),
        autofix: () => ({ title: t("Change to {0}", "workflow: workflow"), edits: setValue(file, member, "workflow") }),
      };
    }
  },

  program: (program) =>
    analyzedWorkflowsOf(program).flatMap(({ file, call }) => (call.wrapped ? [wrappedCallee(file, call)] : [])),

  runnable: ({ call }, { file, registered }) => (registered && call.wrapped ? [wrappedCallee(file, call)] : []),
};

function wrapper(file: SourceFile, value: Value): Problem {
  return {
    span: value,
    message: t("SteamHarness does not read through parentheses, as, satisfies or ! here. Write the bare value."),
    autofix: () => ({ title: t("Remove the wrapper"), edits: unwrapValue(file, value) }),
  };
}

function quotedKey(file: SourceFile, { key, name = "" }: Member): Problem {
  return {
    span: key,
    message: t("SteamHarness does not see this key in quotes. Write {0}.", name),
    autofix: () => ({ title: t("Change to {0}", name), edits: [replace(file, key, name)] }),
  };
}

function wrappedCallee(file: SourceFile, { callee, namespace, name }: ApiCall): Problem {
  const plain = `${namespace}.${name}`;
  return {
    file,
    span: callee,
    message: t("SteamHarness sees a call only on the bare name. Write {0}.", plain),
    autofix: () => ({
      title: t("Change to {0}", plain),
      edits: [replace(file, callee, erase(file, callee).text + plain)],
    }),
  };
}
