// What an empty file can be filled with: the least that SteamHarness accepts as a workflow project, or as a bot.

import { t } from "../base/messages";
import { isSourcePath } from "../base/paths";
import { EMPTY_INPUT } from "../edits/entrypoints";
import { DEFINE_BOT, DEFINE_ENTRYPOINT, DEFINE_EXECUTOR, NAMESPACE } from "../sdk/api";
import type { OpenBuffer } from "../workspace/buffers";
import { type Completion, filterFor } from "./snippets";

const TYPES = `import type { RuntimeApi } from "steamharness/runtime-api";

declare const ${NAMESPACE}: RuntimeApi;

`;

const WORKFLOW = `const printer = ${NAMESPACE}.createOutputNode({ name: "output" });

const flow = ${NAMESPACE}.defineProject({
\tname: "\${1:main}",
\trun: (input, context) => ${NAMESPACE}.runNode(printer, input, context),
});

export const executor = ${NAMESPACE}.${DEFINE_EXECUTOR}({
\tprojectType: "workflow",
\tdefaultEntrypoint: "\${1:main}",
\tentrypoints: [
\t\t${NAMESPACE}.${DEFINE_ENTRYPOINT}({
\t\t\tid: "\${1:main}",
\t\t\ttitle: "\${2:Main}",
\t\t\tworkflow: flow,
\t\t\tcreateInput: ${EMPTY_INPUT},
\t\t}),
\t],
});
`;

const BOT = `export const executor = ${NAMESPACE}.${DEFINE_BOT}({
\tengine: "llm",
\tllm: { systemPrompt: "\${1:Answer briefly.}" },
});
`;

/** In snippet syntax, for a TypeScript file. */
export const NEW_PROJECT = TYPES + WORKFLOW;

/** Nothing unless all that the file holds is the word at the cursor, and that may become one of the two calls. */
export function newProjects({ id, parseAs = id, text }: OpenBuffer, offset: number): Completion[] {
  const typed = text.trim();
  const span = { start: offset - typed.length, end: offset };
  if (!isSourcePath(parseAs) || text.slice(span.start, span.end) !== typed) return [];
  const types = /\.[cm]?tsx?$/.test(parseAs) ? TYPES : "";
  return [
    { label: DEFINE_EXECUTOR, detail: t("A new workflow project"), snippet: types + WORKFLOW },
    { label: DEFINE_BOT, detail: t("A new bot"), snippet: types + BOT },
  ]
    .filter(({ label }) => label.startsWith(typed) || `${NAMESPACE}.${label}`.startsWith(typed))
    .map((item) => ({ ...item, kind: "snippet", span, filter: filterFor(`${NAMESPACE}.${item.label}`, typed) }));
}
