import { posix } from "node:path";
import { runInNewContext } from "node:vm";
import { ts } from "ts-morph";
import { expect } from "vitest";
import { fixesFor } from "../../server/src/fixes/offers";
import { asFiles, checked, type Sources } from "../support/engine";
import { edited } from "../support/rule-cases";

type Files = Record<string, string>;

/** Every fix of every finding, with the files as it would leave them. */
export async function offered(sources: Sources) {
  const { findings, nameOf } = await checked(sources);
  const fixes = (await Promise.all(findings.map(fixesFor))).flat();
  return fixes.map((fix) => ({ ...fix, after: edited(asFiles(sources), fix.edits, nameOf) }));
}

export async function titles(sources: Sources) {
  return (await offered(sources)).map(({ title }) => title);
}

/** The text of one file after the fix with this title. */
export async function fixed(sources: Sources, title: string, name = "index.ts") {
  const fixes = await offered(sources);
  expect(fixes.map((fix) => fix.title)).toContain(title);
  return fixes.find((fix) => fix.title === title)?.after[name] ?? "";
}

const same = (value: unknown) => value;

/** Runs a project against a stand-in for SteamHarness. Gives its executor as data, with the result of each function. */
export function run(files: Files, entry: string) {
  const api = { defineProject: same, defineEntrypoint: same, defineExecutor: same };
  const effects: unknown[] = [];
  const globals = { steamharness: api, workflow: api, record: (value: unknown) => (effects.push(value), value) };
  const loaded = new Map<string, Record<string, unknown>>();

  const load = (name: string): Record<string, unknown> => {
    const known = loaded.get(name);
    if (known) return known;
    const exports = {};
    loaded.set(name, exports);
    const require = (specifier: string) => {
      const path = posix.join(posix.dirname(name), specifier);
      return load(path in files ? path : `${path.replace(/\.js$/, "")}.ts`);
    };
    runInNewContext(compiled(name, files[name] ?? ""), { ...globals, exports, require });
    return exports;
  };
  const executor = JSON.stringify(load(entry).executor, (_, value) =>
    typeof value === "function" ? value({}) : value,
  );
  return { executor: JSON.parse(executor), effects };
}

/** Throws where the text is not valid in the language of its file. */
export function compiled(name: string, text: string) {
  const { outputText, diagnostics = [] } = ts.transpileModule(text, {
    fileName: name,
    reportDiagnostics: true,
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
  });
  if (diagnostics[0]) throw new Error(`${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, " ")}\n${text}`);
  return outputText;
}
