import { readFileSync } from "node:fs";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { cli } from "../support/cli";
import { OPS, withGroups } from "../support/sources";
import { folderWith } from "../support/temporary";

test("the log is valid SARIF 2.1.0, with rule descriptions and related locations", () => {
  const log = JSON.parse(
    cli(folderWith({ "项目 #1/index.ts": withGroups(OPS, OPS.replace("10", "2")) }), ["check", "--format", "sarif"])
      .stdout,
  );
  const schema = JSON.parse(
    readFileSync("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", "utf8"),
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  expect([validate(log), validate.errors]).toEqual([true, null]);
  expect(validate({ ...log, version: "2" })).toBe(false);

  const [{ tool, results }] = log.runs;
  expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
    id: "group-conflict",
    fullDescription: { text: expect.stringContaining("same title") },
  });
  expect(results[0].relatedLocations).toMatchObject([
    {
      physicalLocation: { artifactLocation: { uri: "%E9%A1%B9%E7%9B%AE%20%231/index.ts" }, region: { startLine: 11 } },
    },
  ]);
});
