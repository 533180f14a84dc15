import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseFacts } from "../../server/src/syntax/parser/parse";
import { single } from "../support/sources";

const helper = (n: number) =>
  `/** No. ${n} */\nasync function step${n}(v) { const a = await workflow.runNode(node, \`\${v}\`); return a; }\n`;
const LONG = Array.from({ length: 300 }, (_, n) => helper(n)).join("") + single();
const SLIPS = ["", "x", "{", "}", '"', "`", "/*", "//", "\n", "export ", "await ", ",", helper(0), helper(1)];

function contentOf(fileName: string, text: string) {
  const { calls, declarations, statements, bodies, brokenAt, readBody } = parseFacts(fileName, text);
  return JSON.stringify({
    calls,
    declarations,
    statements,
    brokenAt,
    last: bodies.slice(-5).map((span) => [...readBody(span).functions]),
  });
}

test("a long file gives the same facts after edits as when it is parsed anew", () => {
  const place = fc.oneof(fc.noBias(fc.nat(LONG.length)), fc.constantFrom(0, helper(0).length, LONG.length));
  const edit = fc.tuple(place, fc.oneof(fc.nat(3), fc.constant(helper(1).length)), fc.constantFrom(...SLIPS));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    let text = LONG;
    let edited = contentOf("edited.ts", text);
    for (const [at, length, typed] of edits) {
      text = text.slice(0, at) + typed + text.slice(at + length);
      edited = contentOf("edited.ts", text);
    }
    expect(edited).toBe(contentOf("fresh.ts", text));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
