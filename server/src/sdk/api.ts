// The names of SteamHarness's API.

export const NAMESPACE = "steamharness";
/** The global of the first releases. */
export const OLD_NAMESPACE = "workflow";
export const NAMESPACES: ReadonlySet<string> = new Set([OLD_NAMESPACE, NAMESPACE]);

export const DEFINE_ENTRYPOINT = "defineEntrypoint";
export const DEFINE_EXECUTOR = "defineExecutor";
export const DEFINE_BOT = "defineBot";
export const DEFINE_WORKFLOW = "defineProject";

/** The analyzer counts `defineProjectExecutor` too, though the global does not have it. */
export const EXECUTOR_CALLS: ReadonlySet<string> = new Set([DEFINE_EXECUTOR, DEFINE_BOT, "defineProjectExecutor"]);
export const WORKFLOW_CALLS: ReadonlySet<string> = new Set([DEFINE_WORKFLOW, "defineWorkflow"]);

/** Old names that are still read here, with the current ones. */
export const RENAMED_CALLS: ReadonlyMap<string, string> = new Map([
  ["defineWorkflow", DEFINE_WORKFLOW],
  ["runWorkflow", "runProject"],
]);

/** What each call inside a workflow runs. But for `node`, this is also its standard name in the structure report. */
export const RUN_CALLS: ReadonlyMap<string, "node" | "run-workflow" | "run-if" | "run-for" | "run-while"> = new Map([
  ["runNode", "node"],
  ["runStreamNode", "node"],
  ["runProject", "run-workflow"],
  ["runWorkflow", "run-workflow"],
  ["runIf", "run-if"],
  ["runFor", "run-for"],
  ["runWhile", "run-while"],
]);

export const CLASSIFIER = "question-classifier";

/** Each factory of nodes, with the standard name of what it makes. */
export const NODE_FACTORIES: ReadonlyMap<string, string> = new Map([
  ["createInputNode", "input"],
  ["createFileInputNode", "file-input"],
  ["createUserInputNode", "user-input"],
  ["createOutputNode", "output"],
  ["createDetailsOutputNode", "output"],
  ["createLLMNode", "llm"],
  ["createLLMStreamNode", "llm-stream"],
  ["createQuestionClassifierNode", CLASSIFIER],
  ["createTimerNode", "timer"],
]);

/** The names under which an entry's file may export its executor. */
export const EXECUTOR_EXPORTS = ["executor", "default"] as const;

/** The type that an entry's output type must refer to. */
export const RESULT_TYPE = "ExecutorResult";

/** `context.entries.get(ENTRY).runEntrypoint(ID)` */
export const ENTRY_CALL = {
  registry: "entries",
  select: "get",
  run: "runEntrypoint",
  list: "listEntrypoints",
} as const;

/** A tool named `entry:ENTRY:ID` gates such a call. */
export const ENTRY_TOOL_PREFIX = "entry:";
