import { expect, test, vi } from "vitest";
import { idInvalid } from "../../server/src/rules/id-invalid";
import { checked } from "../support/engine";
import { single } from "../support/sources";

test("a rule that throws is reported, and the others still run", async () => {
  const check = vi.spyOn(idInvalid, "entrypoint").mockImplementation(() => {
    throw new Error("Oops");
  });
  const { findings } = await checked(single({ title: '""' }));
  check.mockRestore();
  expect(findings.map(({ rule }) => rule.code)).toEqual(["rule-failed", "field-blank"]);
  expect(findings[0].message).toMatch(/id-invalid.*Oops/);
});
