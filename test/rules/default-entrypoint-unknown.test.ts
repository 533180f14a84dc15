import { expect, test } from "vitest";
import { fixes, fixTitles, reports } from "../support/rule-cases";
import { entry, executor } from "../support/sources";

reports("default-entrypoint-unknown", {
  "it lists the ids": [executor([entry(), entry({ id: '"b"' })], { defaultEntrypoint: '⟦""⟧' }), 'one of "main", "b"'],
});

fixes("default-entrypoint-unknown", {
  "an id": [executor([entry()], { defaultEntrypoint: "'mian'" }), 'Change to "main"', "'main'"],
});

test("the nearest id comes first", async () => {
  const source = executor([entry(), entry({ id: '"check"' })], { defaultEntrypoint: '"chek"' });
  expect(await fixTitles(source, "default-entrypoint-unknown")).toEqual(['Change to "check"', 'Change to "main"']);
});
