import { fixes, reports } from "../support/rule-cases";
import { FLOW, single } from "../support/sources";

const field = (rest: string, head = "") => single({ params: `[{ name: "a", flag: "--a", ${rest} }]` }, FLOW + head);

reports("value-dropped", {
  "a default, options and a label": field("defaultValue: ⟦String(3)⟧, options: ⟦CHOICES⟧, ⟦label⟧"),
  "part of a list": field('options: ["a", ⟦...more⟧, { value: "b", label: ⟦t("b")⟧ }]'),
  "a list behind a wrapper": field('options: ⟦["a"] as const⟧'),
  tools: single({ tools: "⟦TOOLS⟧", tokenUsage: "{ enabled: ⟦ON⟧ }" }),
  "literals, wrapped or not, and undefined": field('defaultValue: "a" as const, label: (`A`), description: undefined'),
  "what is never in the report": single({ requiredProviders: "PROVIDERS", resolveParams: "resolve" }),
});

fixes("value-dropped", {
  "a constant": [field("label: LABEL", 'const LABEL = "A";\n'), "Inline LABEL", 'label: "A"'],
  "a list": [
    field("options: CHOICES", 'const CHOICES = [{ value: "x" }];\n'),
    "Inline CHOICES",
    'options: [{ value: "x" }]',
  ],
  "a wrapper": [field('options: ["a"] as const'), "Remove the wrapper", 'options: ["a"] }'],
});
