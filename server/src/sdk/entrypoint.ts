import { t } from "../base/messages";
import { label } from "./fields";
import { description, REPORTED } from "./fields";
import { words } from "./needs";
import { CONVERSATION_PARAM, PARAM, paramsField } from "./params";
import { type Field, refused, shape } from "./shape";

export const PROJECT_KINDS = ["workflow", "conversation", "bot"] as const;
export const PROVIDERS: readonly string[] = ["llm"];

const TEXT = { type: "string", required: true, reads: "literal" } as const;

export const GROUP = shape(
  { subject: "group", noun: () => t("a group"), otherKeys: "refused", refusesSpread: true },
  {
    id: {
      ...TEXT,
      describe: () =>
        t("Entrypoints with the same group id are shown together, and must repeat the same title and order."),
    },
    title: { ...TEXT, describe: () => t("The heading of the group.") },
    order: {
      type: "number",
      reads: "literal",
      anyForm: true,
      describe: () => t("A whole number from 0. Lower comes first; groups without one come last."),
    },
  },
);

const TOOL = shape(
  { subject: "tool", noun: () => t("a tool"), namedBy: "name" },
  {
    name: {
      type: "string",
      required: true,
      ...REPORTED,
      describe: () => t("The tool's name, unique in the entrypoint."),
    },
    label,
    description,
    enabled: { type: "boolean", ...REPORTED, describe: () => t("Whether the tool may be called at all.") },
    autoApprove: { type: "boolean", ...REPORTED, describe: () => t("Whether calls go ahead without asking.") },
    approvalMode: {
      type: "string",
      reads: "literal",
      ...words("always", "plan"),
      describe: () => t("How calls of the tool are approved."),
    },
  },
);

export const tools: Field = {
  type: "Tool[]",
  shape: TOOL,
  reads: "naked",
  unread: "dropped",
  describe: () => t("The tools that a run may call, with their approval policy."),
};

export const resolveParams: Field = {
  type: "(context) => ParamResolveResult",
  describe: () => t("Updates parameters that depend on other parameters."),
};

const TOKEN_USAGE = shape(
  { subject: "entrypoint", noun: () => t("token usage"), namedBy: "enabled" },
  {
    enabled: { type: "boolean", required: true, ...REPORTED, describe: () => t("Whether tokens are counted.") },
    display: { type: "boolean", ...REPORTED, describe: () => t("Whether the count is shown.") },
  },
);

const DEBUG_NODE = shape(
  { subject: "entrypoint", noun: () => t("a debug node"), namedBy: "name" },
  {
    name: {
      type: "string",
      required: true,
      ...REPORTED,
      describe: () => t("The name under which the node is debugged."),
    },
    node: { type: "Node", describe: () => t("The node to run by itself.") },
    createInput: { type: "(context) => Input", describe: () => t("Builds the input from the parameter values.") },
  },
);

export const ENTRYPOINT = shape(
  { subject: "entrypoint", noun: () => t("an entrypoint"), otherKeys: "ignored" },
  {
    id: {
      ...TEXT,
      describe: () =>
        t("Selects this entrypoint. Unique in the project: a lower-case letter, then up to 63 of a-z, 0-9, _ and -."),
    },
    title: { ...TEXT, describe: () => t("The name shown in interfaces, logs and replays.") },
    description: { type: "string", reads: "literal", anyForm: true, describe: description.describe },
    group: {
      type: "Group",
      shape: GROUP,
      reads: "literal",
      anyForm: true,
      describe: () => t("The section that this entrypoint is listed under, written inline."),
    },
    workflow: {
      type: "Project",
      required: true,
      describe: () => t("What this entrypoint runs: the name of a defineProject result in this project."),
    },
    params: paramsField(PARAM),
    createInput: {
      type: "(context) => Input",
      required: true,
      atLoad: true,
      describe: () => t("Builds the input from the parameter values."),
    },
    resolveParams,
    requiredProviders: { type: "string[]", values: PROVIDERS, describe: () => t("The providers that a run needs.") },
    tools,
    tokenUsage: {
      type: "TokenUsage",
      shape: TOKEN_USAGE,
      ...REPORTED,
      describe: () => t("How token usage is counted."),
    },
    registry: {
      type: "DebugNode[]",
      shape: DEBUG_NODE,
      ...REPORTED,
      describe: () => t("The nodes that can be debugged one at a time."),
    },
    createContext: {
      type: "(context) => Partial<RunContext>",
      describe: () => t("Adds providers, metadata and hooks to a run."),
    },
    readOnly: { type: "boolean", reads: "naked", describe: () => t("Marks the entrypoint as read-only.") },
  },
);

export const PARAM_VALUES = "paramValues";

/** The keys whose functions are handed `paramValues`. */
export const PARAM_READERS = ["createInput", "resolveParams", "createContext"] as const;

const EXECUTOR_TRAITS = { subject: "entrypoint", noun: () => t("an executor") } as const;

const projectType: Field = {
  type: "string",
  values: PROJECT_KINDS,
  describe: () => t("The kind of project. Only a workflow has entrypoints."),
};

export const EXECUTOR = shape(EXECUTOR_TRAITS, {
  projectType,
  defaultEntrypoint: {
    ...TEXT,
    reads: "naked",
    describe: () => t("The id of the entrypoint that runs when none is selected."),
  },
  entrypoints: {
    type: "Entrypoint[]",
    required: true,
    describe: () => t("Every entrypoint of the project, each a direct defineEntrypoint call."),
  },
  conversation: {
    type: "Conversation",
    unwanted: true,
    reads: "naked",
    shape: shape(
      { subject: "conversation", noun: () => t("a conversation") },
      { defaultInput: refused(() => t("A conversation takes no default input.")) },
    ),
    describe: () => t("Only a bot has a conversation. In a workflow it does nothing."),
  },
});

export const CONVERSATION_EXECUTOR = shape(EXECUTOR_TRAITS, { projectType, params: paramsField(CONVERSATION_PARAM) });

/** What a workflow executor held before there were entrypoints. */
export const LEGACY_FIELDS: ReadonlySet<string> = new Set([
  "workflow",
  "params",
  "createInput",
  "resolveParams",
  "requiredProviders",
  "tools",
  "tokenUsage",
  "registry",
  "createContext",
]);
