// A bot's `conversation`. All of it is constant.

import { asObject, isList } from "../base/json";
import { t } from "../base/messages";
import { description, label } from "./fields";
import { absentBeside, atMostCharacters, eachValue, need, type Need, NOT_BLANK, SOME_KEYS, words } from "./needs";
import { type Field, refused, shape } from "./shape";

const subject = "conversation";

function notBlank(describe: () => string): Field {
  return { type: "string", needs: [NOT_BLANK], describe };
}

const localized: Field = {
  type: "Record<string, string>",
  needs: [eachValue(NOT_BLANK)],
  describe: () => t("The same text in other languages, by locale."),
};

const param: Field = { type: "string", describe: () => t("The name of one of the bot's parameters.") };
const owned = refused(() => t("SteamHarness sets this itself."));

const FOOTER_CONDITION = shape(
  { subject, noun: () => t("the condition of a footer item") },
  {
    param: { ...param, required: true },
    value: { type: "string", required: true, describe: () => t("The value that the parameter must have.") },
  },
);

const TEXT_OR_PARAM = need(
  () => t("given either a text or a param"),
  (_, item) => (item.text === undefined) !== (item.param === undefined),
);

const FOOTER_ITEM = shape(
  { subject, noun: () => t("a footer item"), whole: TEXT_OR_PARAM },
  {
    text: notBlank(label.describe),
    localizedText: { ...localized, needs: [absentBeside("param"), eachValue(NOT_BLANK)] },
    param,
    when: {
      type: "Condition",
      shape: FOOTER_CONDITION,
      describe: () => t("Shows the item only while a parameter has a value."),
    },
  },
);

const ACTION_TRAITS = { subject, noun: () => t("the action of a command") } as const;
const actionKind: Field = {
  type: "string",
  required: true,
  values: ["prompt", "export"],
  describe: () => t("Whether the command sends a prompt or exports the conversation."),
};
const prompt: Field = {
  type: "string",
  required: true,
  needs: [NOT_BLANK, atMostCharacters(100_000)],
  describe: () => t("The prompt that is sent."),
};

const COMMAND_ACTIONS = new Map([
  ["prompt", shape(ACTION_TRAITS, { kind: actionKind, text: prompt })],
  ["export", shape(ACTION_TRAITS, { kind: actionKind, text: refused(() => t("An export takes no text.")) })],
]);

const COMMAND = shape(
  { subject, noun: () => t("a command") },
  {
    command: { type: "string", required: true, describe: () => t("What users type after the slash.") },
    label: { ...notBlank(label.describe), required: true },
    description: { type: "string", describe: description.describe },
    localizedLabel: localized,
    localizedDescription: localized,
    action: {
      type: "Action",
      required: true,
      shape: shape({ ...ACTION_TRAITS, cases: { key: "kind", shapes: COMMAND_ACTIONS } }, { kind: actionKind }),
      describe: () => t("What the command does."),
    },
  },
);

const ANSWER = need(
  () => t("a string, a number, a boolean or a list of strings"),
  (value) => (isList(value) ? value.every((item) => typeof item === "string") : value !== null && !asObject(value)),
);

const EFFECT_CONDITION = shape(
  { subject, noun: () => t("the condition of an effect"), otherKeys: "refused", whole: SOME_KEYS },
  {
    type: notBlank(() => t("The type of the question that was answered.")),
    nodeName: notBlank(() => t("The name of the node that asked.")),
    values: {
      type: "Record<string, unknown>",
      needs: [SOME_KEYS, eachValue(ANSWER)],
      describe: () => t("The answers that must have been given."),
    },
  },
);

const EFFECT = shape(
  { subject, noun: () => t("an effect") },
  {
    when: {
      type: "Condition",
      required: true,
      shape: EFFECT_CONDITION,
      describe: () => t("The answer that sets the effect off."),
    },
    params: {
      type: "Record<string, string | string[]>",
      required: true,
      needs: [SOME_KEYS],
      describe: () => t("The values that the parameters then take."),
    },
  },
);

const USER_INPUT = shape(
  { subject, noun: () => t("the settings for questions") },
  {
    hideComposer: { type: "boolean", describe: () => t("Whether the message box is hidden while a question waits.") },
    effects: { type: "Effect[]", shape: EFFECT, describe: () => t("How answers change parameters.") },
  },
);

const RECOVERY = shape(
  { subject, noun: () => t("the settings for recovery") },
  {
    startup: {
      type: "string",
      ...words("automatic", "manual"),
      describe: () => t("Whether an interrupted run goes on by itself."),
    },
    enabled: owned,
  },
);

function conversation(recovery: Field, fileNeeds: readonly Need[]): Field {
  const attachment: Field = {
    type: "boolean",
    unread: "ignored",
    describe: () => t("Whether users may attach these."),
  };
  const attachments = shape(
    { subject, noun: () => t("the attachments of a bot") },
    {
      images: attachment,
      videos: { ...attachment, needs: fileNeeds },
      files: { ...attachment, needs: fileNeeds },
    },
  );
  const fields = shape(
    { subject, noun: () => t("a conversation") },
    {
      attachments: {
        type: "Attachments",
        shape: attachments,
        unread: "ignored",
        describe: () => t("What users may attach to a message."),
      },
      collapseIntermediate: {
        type: "boolean",
        describe: () => t("Whether the steps before an answer are folded away."),
      },
      recovery,
      footer: { type: "FooterItem[]", shape: FOOTER_ITEM, describe: () => t("What is shown under the message box.") },
      commands: {
        type: "Command[]",
        shape: COMMAND,
        describe: () => t("Slash commands that send a prompt or export."),
      },
      userInput: {
        type: "UserInput",
        shape: USER_INPUT,
        describe: () => t("How the bot's questions to the user behave."),
      },
      ...Object.fromEntries(
        ["engine", "durable", "inputQueue", "openai", "defaultInput", "enabled"].map((key) => [key, owned]),
      ),
    },
  );
  return {
    type: "Conversation",
    shape: fields,
    reads: "naked",
    constant: true,
    describe: () => t("How the chat looks and behaves."),
  };
}

export const AGENT_CONVERSATION = conversation(
  { type: "Recovery", shape: RECOVERY, describe: () => t("What becomes of an interrupted run.") },
  [],
);

export const LLM_CONVERSATION = conversation(
  refused(() => t("Only the agent engine recovers a run.")),
  [
    need(
      () => t("left out, as the llm engine takes only images"),
      (value) => value === false,
    ),
  ],
);
