import { fixes, reports } from "../support/rule-cases";
import { FLOW, single } from "../support/sources";

const beside = (code: string) => single({}, `${FLOW}${code}\n`);

reports("name-collision", {
  "each kind of declaration": beside(
    "type A_1 = 1; enum ⟦a1⟧ {} class B { x = 1; ⟦X⟧() {} get ⟦_x⟧() { return 1; } } function ⟦b⟧() {}",
  ),
  "loop heads and catch bindings share the scope round them": beside(
    "for (const row of []) {} for (const [⟦row⟧] of []) {} try {} catch (⟦Row⟧) {}",
  ),
  "functions, blocks, classes and objects have their own": beside(
    "{ const a = 1; } const b = () => { const a = 1; }; const c = { a() {} }; class D { a() {} } let a;",
  ),
  "imports, parameters and plain properties do not count": beside(
    'import { Flow } from "x"; function f(a, A) { const _a = { b: 1, B: 2 }; }',
  ),
  "names with no Latin letter are compared whole": beside("const 数据 = 1, 结果 = 2, _ = 3, $ = 4;"),
  "a file that two projects share is reported once": {
    "a.ts": beside('import "./c";'),
    "b.ts": beside('import "./c";'),
    "c.ts": "let x, ⟦X⟧;",
  },
});

reports("name-collision", {
  "not the members of a type": single(
    {},
    `${FLOW}interface A { get a(): 1; set a(v) }\nlet b: { get c(): import("x").C; set c(v) };\n`,
  ),
  "sibling loops": [
    single({}, `${FLOW}for (const item of a) {}\nfor (const ⟦item⟧ of b) {}\n`),
    "though TypeScript allows",
  ],
  "a switch, a namespace and a class expression are no scopes": single(
    {},
    `${FLOW}const a = 1;\nswitch (a) { case 1: const ⟦A⟧ = 2; }\nnamespace N { const ⟦_a⟧ = 3; }\nconst K = class { ⟦a⟧() {} };\n`,
  ),
});

fixes("name-collision", {
  "a new name": [
    single({}, `${FLOW}for (const item of a) {}\nfor (const item of b) use(item);\n`),
    "Rename item to item2",
    "for (const item2 of b) use(item2);",
  ],
});
