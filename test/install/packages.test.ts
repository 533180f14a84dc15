import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { single } from "../support/sources";
import { folderWith } from "../support/temporary";

const run = (command: string, cwd = ".") =>
  execSync(command, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, LC_ALL: "C" } });

const USER_PROJECT = {
  "package.json": "{}",
  "src/index.ts": single(),
  "use.mjs": 'import { assessFeedbackApprovalRoute as assess } from "entrypoint-lens"; console.log(assess({}).code);',
  "use.cjs":
    'console.log(require("entrypoint-lens").assessFeedbackApprovalRoute({}).next, Object.keys(require.cache).length);',
  "use.mts": `import { type ApprovalStatus, assessFeedbackApprovalRoute as assess } from "entrypoint-lens";
    export const status: ApprovalStatus = assess(null).status;
    // @ts-expect-error -- with no real types, this would pass.
    export const performed: true = assess(null).executionPerformed;`,
};

/** The walkthrough's sample project is made from these. */
const SAMPLE_FILES = ["examples/tsconfig.json", "examples/runtime-api.d.ts"];

function tarball() {
  const folder = folderWith({});
  run(`npm pack --pack-destination "${folder}"`);
  return join(folder, readdirSync(folder)[0] ?? "");
}

/** A repository of the files as they stand, so that what is not committed yet is tested too. */
function gitUrl() {
  const folder = folderWith({});
  run("git init --bare", folder);
  const git = `git --git-dir "${folder}" --work-tree . -c user.name=test -c user.email=test@example.invalid`;
  run(`${git} add --all`);
  run(`${git} commit --no-gpg-sign --message Snapshot`);
  return `git+${pathToFileURL(folder).href}`;
}

test("the .vsix is small, and holds the compiler once and no source", () => {
  const files = run("npx vsce ls --no-dependencies").trim().split(/\r?\n/);
  expect(
    files.filter((name) => /^(test|examples|scripts|server|node_modules|client\/src)\/|\.(map|cache)$/.test(name)),
  ).toEqual(SAMPLE_FILES);
  expect(files.filter((name) => statSync(name).size > 2 ** 21)).toEqual(["dist/compiler.js"]);
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "CHANGELOG.md", "client/media/icon.png"]));
  expect(statSync("entrypoint-lens.vsix").size).toBeLessThan(3e6);
});

test.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s, the command and the library work", (_, source) => {
  const cwd = folderWith(USER_PROJECT);
  run(`npm install "${source()}"`, cwd);
  expect(run("npx --no entrypoint-lens check", cwd)).toContain("Checked 1 project, 1 entrypoint: no problems.");
  expect(run("node use.mjs", cwd).trim()).toBe("candidate_incomplete");
  expect(run("node use.cjs", cwd).trim()).toBe("collect_more_evidence 2");
  expect(
    run(`node "${resolve("node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext use.mts`, cwd),
  ).toBe("");
});
