import { body, reading } from "../support/readers";
import { fixes, reports } from "../support/rule-cases";

reports("param-misread", {
  "each kind of test": body(
    "if (⟦paramValues.dryRun⟧) a(); use(⟦paramValues.dryRun⟧ ? 1 : 2, !⟦paramValues.dryRun⟧, Boolean(⟦paramValues.dryRun⟧), ⟦paramValues.dryRun⟧ && b); while (c || ⟦paramValues.dryRun⟧) d();",
  ),
  "through variables": reading("({ paramValues: { dryRun } }) => { const dry = dryRun; return ⟦dry⟧ ? 1 : 2; }"),
  "beside a sound read": body('return { dry: paramValues.dryRun === "true", write: !⟦paramValues.dryRun⟧ };'),
  "comparisons, defaults and other types": body(
    'use(paramValues.dryRun === "true", (paramValues.dryRun || "false") === "true", String(paramValues.dryRun)); if (paramValues.topic) a();',
  ),
  "where the value is only logged or handed on": body(
    "if (⟦paramValues.dryRun⟧) { console.log(paramValues.dryRun); return 1; } return { dry: paramValues.dryRun };",
  ),
  "behind a default": body("const dry = paramValues.dryRun ?? false; if (⟦dry⟧) a();"),
  "beside a comparison with false": body(
    'if (paramValues.dryRun === "false") return 0; return Boolean(paramValues.dryRun);',
  ),
  "a note that it was not given": body(
    'if (!paramValues.dryRun) console.warn("None"); return paramValues.dryRun === "true";',
  ),
  "a test of whether it was given": body('return paramValues.dryRun && paramValues.dryRun !== "false";'),
  "the same, leaving early": body(
    'const { dryRun } = paramValues; if (!dryRun) return true; return dryRun === "true";',
  ),
  "a variable that is given another value": body('let dry = paramValues.dryRun; dry = dry === "true"; if (dry) a();'),
});

fixes("param-misread", {
  "a test": [body("if (paramValues.dryRun) a();"), 'Compare with "true"', 'if (paramValues.dryRun === "true") a();'],
  "a negation": [
    body("return !paramValues.dryRun && b;"),
    'Compare with "true"',
    'return paramValues.dryRun !== "true" && b;',
  ],
  "a double one": [
    body("return !!paramValues.dryRun;"),
    'Compare with "true"',
    'return paramValues.dryRun === "true";',
  ],
  "inside a sum": [
    body("return 1 + !paramValues.dryRun;"),
    'Compare with "true"',
    'return 1 + (paramValues.dryRun !== "true");',
  ],
  "before a cast": [
    body("if (paramValues.dryRun as unknown) a();"),
    'Compare with "true"',
    '((paramValues.dryRun === "true") as unknown)',
  ],
});
