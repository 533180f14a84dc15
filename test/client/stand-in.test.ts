import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn, paramValuesOf } from "../support/stand-in";

// What SteamHarness's own argument and file parsers made of these inputs, at its commit 0fe4cf9.
const recorded = readFileSync("test/client/recorded-arguments.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(recorded.filter(({ args }) => args))(
  "the stand-in reads $args as recorded",
  ({ params, args, paramValues }) => {
    expect(paramValuesOf(params, args)).toEqual(paramValues);
  },
);

test.each(recorded.filter(({ files }) => files))("and the files $fileValue", ({ fileValue, files }) => {
  const expected = files.map(({ name, mimeType }: Record<string, string>) => ({ name, mimeType }));
  expect(filesIn(fileValue)).toMatchObject(expected);
});

test.each(recorded.filter(({ throws }) => throws))("and refuses $fileValue", ({ fileValue }) => {
  expect(() => filesIn(fileValue)).toThrow("no id");
});
