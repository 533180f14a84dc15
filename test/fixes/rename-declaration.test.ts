import { expect, test } from "vitest";
import { applyEdits } from "../../server/src/edits/edit";
import { renameDeclaration } from "../../server/src/fixes/rename-declaration";
import { checked } from "../support/engine";
import { single } from "../support/sources";

/** Renames the declaration at `▮`. Undefined where that is not offered. */
async function renamed(marked: string, name = "index.ts") {
  const { workspace, root } = await checked({ [name]: `${marked.replace("▮", "")}\n${single()}` });
  const program = workspace.programIn(`${root}/${name}`);
  const declaration = program?.file.facts.declarations.find(({ start }) => start === marked.indexOf("▮"));
  if (!program || !declaration) throw new Error("No declaration is marked.");
  const [fix] = await renameDeclaration(program, program.file, declaration);
  return fix && applyEdits(program.file.text, fix.edits).replace(`\n${single()}`, "");
}

test.each([
  [
    "for (const item of a) f(item); for (const ▮item of b) f({ item }, x.item, (item) => item);",
    "for (const item of a) f(item); for (const item2 of b) f({ item: item2 }, x.item, (item) => item);",
  ],
  ["const { ▮a, b = a } = o; a: for (;;) break a;", "const { a: a2, b = a2 } = o; a: for (;;) break a;"],
  ["let ▮a; ({ a } = o); const A_2 = a3;", "let a4; ({ a: a4 } = o); const A_2 = a3;"],
  ["try {} catch (▮e) { f(e); }", "try {} catch (e2) { f(e2); }"],
  ["const U = 1; type ▮U = typeof U; let u: U = U;", "const U = 1; type U2 = typeof U; let u: U2 = U;"],
  ["const ▮U = 1; type U = typeof U; let u: U = U;", "const U2 = 1; type U = typeof U2; let u: U = U2;"],
  ["enum ▮E { A } let x: E.A = E.A;", "enum E2 { A } let x: E2.A = E2.A;"],
  ["class ▮C {} class D extends C implements C {}", "class C2 {} class D extends C2 implements C2 {}"],
  ["export const ▮a = 1, b = a; // note", "const a2 = 1, b = a2; // note\nexport { a2 as a, b };"],
  ["export interface ▮I { next: I }", "interface I2 { next: I2 }\nexport type { I2 as I };"],
  ["export default function ▮f() { f(); }", "export default function f2() { f2(); }"],
  [
    'const ▮a = 1; export { a, a as b }; export { a as c } from "x";',
    'const a2 = 1; export { a2 as a, a2 as b }; export { a as c } from "x";',
  ],
  ["export function f() { const ▮a = 1; return a; }", "export function f() { const a2 = 1; return a2; }"],
  ['const ▮ask = workflow.createLLMNode({ name: "ask" });', 'const askNode = workflow.createLLMNode({ name: "ask" });'],
])("%s", async (marked, result) => {
  expect(await renamed(marked)).toBe(result);
});

test("a tag of HTML is no use of a variable", async () => {
  expect(await renamed("const ▮p = 1, v = <p a={p}></p>;", "index.tsx")).toBe("const p2 = 1, v = <p a={p2}></p>;");
});

test.each([
  "class C { ▮run() {} }",
  "const o = { get ▮a() {} };",
  "function f(a: 1); function ▮f(a) {}",
  "interface I {} interface ▮I {}",
  "var a; var ▮a;",
  "declare const ▮a: 1;",
  "namespace N { export const ▮a = 1; }",
  "export const U = 1; export type ▮U = 1;",
  'const ▮a = 1; eval("a");',
  "const ▮workflow = api;",
])("not offered: %s", async (marked) => {
  expect(await renamed(marked)).toBeUndefined();
});
