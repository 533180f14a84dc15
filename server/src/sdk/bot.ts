import { asList, asObject, isList, type Json } from "../base/json";
// The argument of `defineBot`.
import { t } from "../base/messages";
import { BOT_PARAM, BUILT_IN_PARAMS } from "./bot-params";
import { AGENT_CONVERSATION, LLM_CONVERSATION } from "./conversation";
import { resolveParams } from "./entrypoint";
import { tools } from "./entrypoint";
import { COUNT, matching, need, NOT_BLANK, words } from "./needs";
import { paramsField } from "./params";
import { type Field, refused, shape } from "./shape";

const subject = "bot";
const BUILT_IN_NAMES = BUILT_IN_PARAMS.map(({ name }) => name);

/** The analyzer evaluates it, and takes whatever comes out. */
function anyConstant(type: string, describe: () => string): Field {
  return { type, reads: "constant", unread: "ignored", describe };
}

const builtInField: Field = {
  type: "false | object",
  needs: [
    need(
      () => t("false or an object"),
      (value) => value === false || asObject(value) !== undefined,
    ),
  ],
  describe: () => t("Turns this built-in parameter off with false, or changes it with an object."),
};

/** Every string under a key `fields`, however the groups are laid out round it. */
function fieldsIn(groups: Json | undefined): string[] {
  const inner = isList(groups) ? groups : Object.values(asObject(groups) ?? {});
  return isList(asObject(groups)?.fields)
    ? asList(asObject(groups)?.fields).filter((name) => typeof name === "string")
    : inner.flatMap(fieldsIn);
}

const ENABLED_FIELDS_ONCE = need(
  () => t("made of built-in parameters that are on, each at most once"),
  (groups, { fields }) => {
    const named = fieldsIn(groups);
    const isOn = (name: string): boolean => BUILT_IN_NAMES.includes(name) && asObject(fields)?.[name] !== false;
    return new Set(named).size === named.length && named.every(isOn);
  },
);

const PARAM_OPTIONS = shape(
  { subject, noun: () => t("the built-in parameters") },
  {
    fields: {
      type: "Fields",
      shape: shape(
        { subject, noun: () => t("the built-in parameters"), otherKeys: "refused" },
        Object.fromEntries(BUILT_IN_NAMES.map((name) => [name, builtInField])),
      ),
      describe: () => t("Changes to each built-in parameter."),
    },
    groups: {
      type: "unknown",
      needs: [ENABLED_FIELDS_ONCE],
      describe: () => t("How the built-in parameters are grouped."),
    },
  },
);

const owned = refused(() => t("SteamHarness sets this itself."));
const modelSource = {
  values: ["user-settings", "project"],
  describe: () => t("Whether the user's settings or the project choose the model."),
};
const describeModel = (): string => t("The model to use.");

const AGENT = shape(
  { subject, noun: () => t("the settings of an agent"), refusesSpread: true },
  {
    modelSource: { ...anyConstant("string", modelSource.describe), ...modelSource },
    model: anyConstant("string", describeModel),
    effort: anyConstant("string", () => t("How hard the model thinks.")),
    permissionPolicy: anyConstant("string", () => t("What the agent may do without asking.")),
    mode: anyConstant("string", () => t("The mode that the agent starts in.")),
    tools: anyConstant("unknown", tools.describe),
    paramOptions: {
      type: "ParamOptions",
      reads: "constant",
      shape: PARAM_OPTIONS,
      describe: () => t("Changes to the built-in parameters."),
    },
    ...Object.fromEntries(
      ["outputItemId", "executorName", "projectName", "params", "collapseIntermediate", "toolDefinitions"].map(
        (key) => [key, owned],
      ),
    ),
  },
);

const LLM = shape(
  { subject, noun: () => t("the settings of a model"), otherKeys: "refused", refusesSpread: true },
  {
    systemPrompt: {
      type: "string",
      reads: "constant",
      describe: () => t("The instructions that the model gets first."),
    },
    modelSource: { type: "string", reads: "constant", ...modelSource, ...words(...modelSource.values) },
    model: { type: "string", reads: "constant", needs: [NOT_BLANK], describe: describeModel },
    temperature: {
      type: "number",
      reads: "constant",
      describe: () => t("How freely the model chooses its words, from 0."),
    },
    maxOutputTokens: {
      type: "number",
      reads: "constant",
      needs: [COUNT],
      describe: () => t("The longest answer, in tokens."),
    },
    createTools: { type: "(context) => Tool[]", describe: () => t("Makes the tools that the model may call.") },
  },
);

const MEMORY = shape(
  { subject, noun: () => t("the memory of a bot"), otherKeys: "refused" },
  {
    enabled: { type: "boolean", describe: () => t("Whether the bot remembers between conversations.") },
  },
);

const COMMON = {
  engine: {
    type: "string",
    reads: "literal",
    anyForm: true,
    values: ["agent", "llm"],
    describe: () => t("What answers: an agent that works with tools, or a model alone."),
  },
  name: { type: "string", reads: "literal", unread: "ignored", describe: () => t("The bot's name.") },
  params: paramsField(BOT_PARAM),
  resolveParams,
  prepareInput: { type: "(input) => Input", describe: () => t("Changes a message before the bot sees it.") },
  onCompleted: { type: "(result) => void", describe: () => t("Runs after each answer.") },
  tools,
} satisfies Record<string, Field>;

const AGENT_FIELDS = {
  agent: { type: "Agent", shape: AGENT, reads: "named", describe: () => t("The settings of the agent engine.") },
  memory: { type: "Memory", shape: MEMORY, reads: "constant", describe: () => t("What the bot remembers.") },
  conversation: AGENT_CONVERSATION,
} satisfies Record<string, Field>;

const llm: Field = { type: "Llm", shape: LLM, reads: "named", describe: () => t("The settings of the llm engine.") };

const TRAITS = { subject, noun: () => t("a bot"), otherKeys: "refused", refusesSpread: true } as const;

const ENGINES = new Map([
  ["agent", shape({ ...TRAITS, noun: () => t("a bot with the agent engine") }, { ...COMMON, ...AGENT_FIELDS })],
  [
    "llm",
    shape(
      { ...TRAITS, noun: () => t("a bot with the llm engine") },
      { ...COMMON, llm: { ...llm, required: true }, conversation: LLM_CONVERSATION },
    ),
  ],
]);

/** Without an engine, as in earlier releases, it may have the keys of either. */
export const BOT = shape({ ...TRAITS, cases: { key: "engine", shapes: ENGINES } }, { ...COMMON, ...AGENT_FIELDS, llm });

export const LLM_TOOL_NAME = matching(/^[\w-]{1,64}$/, () => t("1 to 64 of letters, digits, _ and -"));
