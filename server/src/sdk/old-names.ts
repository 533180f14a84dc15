// What earlier releases of SteamHarness called things. None of these names works in the current one.

import { t } from "../base/messages";
import { DEFINE_BOT, RENAMED_CALLS, RESULT_TYPE } from "./api";

/** Members of the global that now read the project's configuration, where they read the environment. */
export const REPLACED_MEMBERS: ReadonlyMap<string, string> = new Map([
  ["getEnv", "getConfig"],
  ["createLLMProviderFromEnv", "createLLMProviderFromConfig"],
]);

export const RENAMED_MEMBERS: ReadonlyMap<string, string> = new Map([
  ...RENAMED_CALLS,
  ...REPLACED_MEMBERS,
  ["WorkflowError", "HarnessError"],
  ["createWorkflowCapabilityServer", "createProjectCapabilityServer"],
  ["createWorkflowCapabilityTools", "createProjectCapabilityTools"],
  ["isWorkflowCapabilityAvailable", "isProjectCapabilityAvailable"],
  ["listWorkflowCapabilityToolIds", "listProjectCapabilityToolIds"],
  ["runWorkflowCapabilityAction", "runProjectCapabilityAction"],
  ["isApp", "isDesktop"],
]);

export const conversationAdvice = (name: string): string =>
  t("{0} defines a conversation, which SteamHarness no longer has. Write it as a bot, with {1}.", name, DEFINE_BOT);

const removedAdvice = (name: string): string => t("{0} is gone from SteamHarness, and has no new name.", name);

/** Members of the global that no new name stands for, with what to do about each. */
export const REMOVED_MEMBERS: ReadonlyMap<string, (name: string) => string> = new Map([
  ["createAgentConversationWorkflow", conversationAdvice],
  ["createAgentConversationProject", conversationAdvice],
  ["defineAgentConversationExecutor", conversationAdvice],
  ["createKnowledgeDocument", removedAdvice],
  ["deleteKnowledgeDocument", removedAdvice],
  ["editKnowledgeDocument", removedAdvice],
  ["getKnowledgeDocument", removedAdvice],
  ["listKnowledgeDocuments", removedAdvice],
  ["readKnowledgeDocumentLines", removedAdvice],
  ["searchKnowledgeDocuments", removedAdvice],
  ["isWeb", removedAdvice],
]);

/** Functions and types that the package exports. */
export const RENAMED_EXPORTS: ReadonlyMap<string, string> = new Map([
  ["defineWorkflowExecutor", "defineProjectExecutor"],
  ["defineWorkflowEntrypoint", "defineProjectEntrypoint"],
  ["WorkflowExecutorResult", RESULT_TYPE],
  ["WorkflowParamDefinition", "ParamDefinition"],
]);

/** Most other types lost this prefix too. */
export const OLD_TYPE_PREFIX = /^Workflow(?=[A-Z])/;

/** Fields, error types and codes. A project may use the same words for things of its own. */
export const RENAMED_WORDS: ReadonlyMap<string, string> = new Map([
  ["workflowId", "projectId"],
  ["workflowName", "projectName"],
  ["workflow_execution", "execution"],
  ["invalid_workflow_entrypoints", "invalid_project_entrypoints"],
  ["legacy_workflow_executor_fields", "legacy_project_executor_fields"],
  ["workflow_output_type_not_executor_result", "project_output_type_not_executor_result"],
]);
