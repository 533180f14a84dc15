import * as fc from "fast-check";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { candidatesFor } from "../../server/src/resolve/specifiers";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
const FILES = ["/p/a", "/p/a/index", "/p/a.b", "/p/a.js", "/p/index", "/p"].flatMap((stem) =>
  EXTENSIONS.map((extension) => stem + extension),
);
const SPECIFIERS = [
  ".",
  "./",
  "./a/",
  "./a/..",
  "../p/a",
  "./a.b",
  "./a",
  ...EXTENSIONS.map((extension) => `./a${extension}`),
];

test("a specifier means the file that TypeScript's bundler resolution finds", () => {
  const property = fc.property(fc.subarray(FILES), fc.constantFrom(...SPECIFIERS), (files, specifier) => {
    const host = { fileExists: (path: string) => files.includes(path), readFile: () => undefined };
    const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, allowJs: true };
    const expected = ts.resolveModuleName(specifier, "/p/main.ts", options, host).resolvedModule?.resolvedFileName;
    expect([...candidatesFor("/p/main.ts", specifier)].find(host.fileExists)).toBe(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
