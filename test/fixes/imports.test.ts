import { expect, test } from "vitest";
import { FLOW, PROJECT, single } from "../support/sources";
import { fixed } from "./support";

const IMPORT = 'import { flow } from "./a";';

test.each([
  ["a licence", "/*\n * Copyright Acme\n */\n▮\n\n"],
  ["a licence in line comments", "// 版权所有 Acme\n// 保留所有权利。\n▮\n\n"],
  ["any comment that stands apart", "// About this file.\n\n▮\n\n// About the executor.\n"],
  [
    "all of them",
    '#!/usr/bin/env node\n/* (c) Acme */\n/// <reference path="x.d.ts" />\n// @ts-nocheck\n▮\n\n/** The executor. */\n',
  ],
  ["a directive behind a comment", '// Strict.\n"use strict"; // always\n▮\n\n'],
  ["a header, but not a comment on the next line", "// @ts-check\n▮\n\n// @ts-expect-error\n"],
])("a first import goes below %s", async (_, marked) => {
  const sources = { "index.ts": single({}, marked.replace("▮\n\n", "")), "a.ts": `export ${FLOW}` };
  expect(await fixed(sources, "Import flow from a.ts")).toBe(single({}, marked.replace("▮", IMPORT)));
});

test.each(["export", "fetch"])("a project named %s is imported under a name that can be declared", async (name) => {
  const sources = { "index.ts": single({}, ""), "a.ts": `export default ${PROJECT.replace('flow"', `${name}"`)};` };
  expect(await fixed(sources, `Import ${name} from a.ts`)).toContain(`import ${name}Project from "./a";`);
});

test.each([
  ["wash.flow.ts", "./wash.flow.js"],
  ["flows.tsx", "./flows.tsx"],
  ["flows/index.js", "./flows/index.js"],
])("%s is imported by a path that SteamHarness follows", async (name, specifier) => {
  const sources = { "index.ts": single({}, ""), [name]: `export ${FLOW}` };
  expect(await fixed(sources, `Import flow from ${name}`)).toContain(`from "${specifier}";`);
});
