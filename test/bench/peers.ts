// The peers are installed outside the checkout, and are no dependency of the product.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { ts as TypeScript } from "ts-morph";
import { writeFiles } from "../support/folder";
import { timed, timedProcess } from "./measure";

const HOME = join(tmpdir(), "entrypoint-lens-peers");
const VERSIONS = { typescript: "~6.0", eslint: "10.17.0", "@typescript-eslint/parser": "8.79.0" };

const FLOOR = `const ts = require("typescript"), fs = require("node:fs");
const names = fs.readdirSync(".", { recursive: true }).filter((name) => name.endsWith(".ts") && !name.endsWith(".d.ts"));
console.log(names.map((name) => ts.createSourceFile(name, fs.readFileSync(name, "utf8"), ts.ScriptTarget.Latest)).length);`;
const ESLINT = `module.exports = [{ ignores: ["**/*.d.ts"] }, { files: ["**/*.ts"], languageOptions: { parser: require("@typescript-eslint/parser") }, rules: { "no-debugger": "error" } }];`;

export function installPeers() {
  writeFiles(HOME, {
    "package.json": JSON.stringify({ dependencies: VERSIONS }),
    "floor.cjs": FLOOR,
    "eslint.config.cjs": ESLINT,
  });
  if (!existsSync(join(HOME, "node_modules/eslint"))) execSync("npm install", { cwd: HOME, stdio: "ignore" });
}

const compiler = (): typeof TypeScript => createRequire(`${HOME}/`)("typescript");

export const floor = (runs: number, project: string) =>
  timedProcess(runs, project, [join(HOME, "floor.cjs")], (output) => assert.equal(output, "16\n"));

export const eslint = (runs: number, root: string, options: string[] = [], prepare?: () => unknown) =>
  timedProcess(
    runs,
    root,
    [
      join(HOME, "node_modules/eslint/bin/eslint.js"),
      "--config",
      join(HOME, "eslint.config.cjs"),
      ...options,
      "--format",
      "json",
      "projects",
    ],
    (output) => assert.equal(JSON.parse(output).length, 1600),
    prepare,
  );

export const oxlint = (root: string) =>
  timedProcess(
    15,
    root,
    [resolve("node_modules/oxlint/bin/oxlint"), "-A", "all", "-D", "no-debugger", "--format", "json", "."],
    (output) => assert.ok(JSON.parse(output).number_of_files >= 10_000),
  );

export function bareParse(text: string) {
  const ts = compiler();
  return timed(30, () => ts.createSourceFile("index.ts", text, ts.ScriptTarget.Latest));
}

/** Rechecks `index.ts` after each edit, in this process and so with no transport to pay for. */
export function languageService(runs: number, project: string, textAfter: (edit: number) => string) {
  const ts = compiler();
  const edited = join(project, "index.ts");
  const names = readdirSync(project, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  let version = 0;
  const read = (path: string) =>
    path === edited ? textAfter(version) : existsSync(path) ? readFileSync(path, "utf8") : undefined;
  const service = ts.createLanguageService({
    getCompilationSettings: () => ({
      strict: true,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      types: [],
    }),
    getScriptFileNames: () => names.map((name) => join(project, name)),
    getScriptVersion: (path) => String(path === edited ? version : 0),
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ""),
    getCurrentDirectory: () => project,
    getDefaultLibFileName: () => join(HOME, "node_modules/typescript/lib/lib.es2022.d.ts"),
    fileExists: existsSync,
    readFile: read,
  });
  return timed(runs, () => {
    version++;
    assert.deepEqual([...service.getSyntacticDiagnostics(edited), ...service.getSemanticDiagnostics(edited)], []);
  });
}
