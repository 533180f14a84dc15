import { createRegistry } from "vscode-tmgrammar-test/dist/common/index.js";
import { expect, test } from "vitest";
import { contributes } from "../../package.json";

const OURS = "support.function.steamharness";
const LANGUAGES = { "source.ts": "typescript", "source.tsx": "tsx", "source.js": "javascript", "source.js.jsx": "jsx" };
const BASE = Object.entries(LANGUAGES).map(([scopeName, name]) => ({ scopeName, path: `node_modules/tm-grammars/grammars/${name}.json` }));

const SAMPLE = [
  "export const a = workflow.defineExecutor({ entrypoints: [steamharness.defineEntrypoint<In, Out>({ id: 'a' })] });",
  "await workflow.runNode(node); workflow.createLLMNode(); workflow.running();",
  "// workflow.defineBot()",
  "/* workflow.defineBot() */ f('workflow.defineBot()', `workflow.defineBot()`);",
  "other.defineBot(); my_workflow.defineBot(); a.workflow.defineBot(); defineBot(); const b = workflow.defineBot;",
];

async function tokens(scope: string, grammars: typeof BASE) {
  const grammar = await createRegistry(grammars).loadGrammar(scope);
  return SAMPLE.flatMap((line) =>
    (grammar?.tokenizeLine(line, null).tokens ?? []).map(({ startIndex, endIndex, scopes }) => ({ text: line.slice(startIndex, endIndex), scopes })),
  );
}

test.each(Object.keys(LANGUAGES))("in %s it marks the calls, and leaves all other colouring as it was", async (scope) => {
  const injected = await tokens(scope, [...BASE, ...contributes.grammars]);
  expect(injected.filter(({ scopes }) => scopes.includes(OURS)).map(({ text }) => text)).toEqual(["defineExecutor", "defineEntrypoint", "runNode"]);

  // One injection serves four languages, so its function scope has no language suffix.
  const comparable = ({ text, scopes }: (typeof injected)[number]) => [text, scopes.filter((name) => name !== OURS).map((name) => name.replace(/^(entity\.name\.function)\..*/, "$1"))];
  expect(injected.map(comparable)).toEqual((await tokens(scope, BASE)).map(comparable));
});
