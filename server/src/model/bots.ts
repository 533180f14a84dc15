import { present } from "../base/collections";
import { asObject } from "../base/json";
import type { Span } from "../base/span";
import { evaluate, valueOf } from "../resolve/constants";
import { BUILT_IN_PARAMS, type BuiltInParam } from "../sdk/bot-params";
import type { SourceFile } from "../syntax/file";
import {
  bare,
  fieldOf,
  itemsOf,
  type Member,
  membersOf,
  plainMemberOf,
  stringOf,
  type StringValue,
  textOf,
  type Value,
} from "../syntax/value";
import { type Executor, isBotCall } from "./definitions";
import { paramsOf } from "./params";

/** The parameters that SteamHarness gives a bot, ahead of its own, less those that it turns off. */
export function builtInParamsOf({ call, data }: Executor): BuiltInParam[] {
  const engine = data.engine === "llm" ? "llm" : "agent";
  const changes = asObject(asObject(asObject(data.agent)?.paramOptions)?.fields);
  return isBotCall(call)
    ? BUILT_IN_PARAMS.filter(({ name, engines }) => engines.includes(engine) && changes?.[name] !== false)
    : [];
}

/** A string in a bot's `conversation` that names a parameter. */
export interface ParamMention {
  readonly name: string;
  readonly span: Span;
  /** What an effect sets it to. The name is then this member's key. */
  readonly setting?: Member;
}

/** With its constants written out. Undefined where SteamHarness does not read it. */
export function conversationOf(file: SourceFile, { call, object }: Executor): Value | undefined {
  const written = isBotCall(call) ? plainMemberOf(object, "conversation")?.value : undefined;
  return written?.kind === "object" ? valueOf(evaluate(file, written)) : undefined;
}

export function paramMentionsOf(file: SourceFile, executor: Executor): ParamMention[] {
  const conversation = conversationOf(file, executor);
  const inFooter = itemsOf(fieldOf(conversation, "footer")).flatMap((item) =>
    present([stringOf(item, "param"), stringOf(fieldOf(item, "when"), "param")]),
  );
  const settings = itemsOf(fieldOf(fieldOf(conversation, "userInput"), "effects")).flatMap((effect) =>
    membersOf(fieldOf(effect, "params")),
  );
  return [
    ...inFooter.map((value) => ({ name: value.text, span: bare(value) })),
    ...settings.map((setting) => ({ name: setting.name ?? "", span: setting.key, setting })),
  ];
}

/** The strings that make a bot's slash commands: those of its parameters, then those of its conversation. */
export function commandsOf(
  file: SourceFile,
  executor: Executor,
): { ofParams: StringValue[]; ofConversation: StringValue[] } {
  const slashes = executor.object ? paramsOf(executor.object).fields.filter(({ panel }) => panel === "slash") : [];
  const ofParams = slashes.flatMap(({ object }) =>
    textOf(object, "type") === "boolean"
      ? [stringOf(object, "command") ?? stringOf(object, "name")]
      : itemsOf(fieldOf(object, "options")).map((option) =>
          option.kind === "string" ? option : (stringOf(option, "command") ?? stringOf(option, "value")),
        ),
  );
  const commands = itemsOf(fieldOf(conversationOf(file, executor), "commands"));
  return {
    ofParams: present(ofParams),
    ofConversation: present(commands.map((command) => stringOf(command, "command"))),
  };
}
