import { t } from "../base/messages";
import { description, label, PARAM } from "./params";
import { shape } from "./shape";

export const PROJECT_KINDS = ["workflow", "conversation", "bot"] as const;
export const PROVIDERS: readonly string[] = ["llm"];

export const GROUP = shape({
  id: {
    type: "string",
    required: true,
    describe: () =>
      t("Entrypoints with the same group id are shown together, and must repeat the same title and order."),
  },
  title: { type: "string", required: true, describe: () => t("The heading of the group.") },
  order: {
    type: "number",
    describe: () => t("A whole number from 0. Lower comes first; groups without one come last."),
  },
});

const TOOL = shape({
  name: { type: "string", required: true, describe: () => t("The tool's name, unique in the entrypoint.") },
  label,
  description,
  enabled: { type: "boolean", describe: () => t("Whether the tool may be called at all.") },
  autoApprove: { type: "boolean", describe: () => t("Whether calls go ahead without asking.") },
  approvalMode: { type: "string", describe: () => t("How calls of the tool are approved.") },
});

const TOKEN_USAGE = shape({
  enabled: { type: "boolean", required: true, describe: () => t("Whether tokens are counted.") },
  display: { type: "unknown", describe: () => t("How the count is shown.") },
});

const DEBUG_NODE = shape({
  name: { type: "string", required: true, describe: () => t("The name under which the node is debugged.") },
  node: { type: "Node", required: true, describe: () => t("The node to run by itself.") },
  createInput: { type: "(context) => Input", describe: () => t("Builds the input from the parameter values.") },
});

export const ENTRYPOINT = shape({
  id: {
    type: "string",
    required: true,
    describe: () =>
      t("Selects this entrypoint. Unique in the project: a lower-case letter, then up to 63 of a-z, 0-9, _ and -."),
  },
  title: { type: "string", required: true, describe: () => t("The name shown in interfaces, logs and replays.") },
  description,
  group: {
    type: "Group",
    shape: GROUP,
    describe: () => t("The section that this entrypoint is listed under, written inline."),
  },
  workflow: {
    type: "Project",
    required: true,
    describe: () => t("What this entrypoint runs: the name of a defineProject result in this project."),
  },
  params: { type: "Param[]", shape: PARAM, describe: () => t("The fields and actions that users fill in, in order.") },
  createInput: {
    type: "(context) => Input",
    required: true,
    describe: () => t("Builds the input from the parameter values."),
  },
  resolveParams: {
    type: "(context) => ParamResolveResult",
    describe: () => t("Updates parameters that depend on other parameters."),
  },
  requiredProviders: { type: "string[]", values: PROVIDERS, describe: () => t("The providers that a run needs.") },
  tools: {
    type: "Tool[]",
    shape: TOOL,
    describe: () => t("The tools that a run may call, with their approval policy."),
  },
  tokenUsage: { type: "TokenUsage", shape: TOKEN_USAGE, describe: () => t("How token usage is counted.") },
  registry: {
    type: "DebugNode[]",
    shape: DEBUG_NODE,
    describe: () => t("The nodes that can be debugged one at a time."),
  },
  createContext: {
    type: "(context) => Partial<RunContext>",
    describe: () => t("Adds providers, metadata and hooks to a run."),
  },
  readOnly: { type: "boolean", describe: () => t("Marks the entrypoint as read-only.") },
});

export const EXECUTOR = shape({
  projectType: {
    type: "string",
    values: PROJECT_KINDS,
    describe: () => t("The kind of project. Only a workflow has entrypoints."),
  },
  defaultEntrypoint: {
    type: "string",
    required: true,
    describe: () => t("The id of the entrypoint that runs when none is selected."),
  },
  entrypoints: {
    type: "Entrypoint[]",
    required: true,
    describe: () => t("Every entrypoint of the project, each a direct defineEntrypoint call."),
  },
});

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
