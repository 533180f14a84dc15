import { expect, test } from "vitest";
import { ancestors, joinPath, relativePath } from "../../server/src/base/paths";

test.each([
  ["/a/b", "/a/c/d.ts", "../c/d.ts"],
  ["c:/a", "c:/b.ts", "../b.ts"],
  ["c:/", "c:/b.ts", "b.ts"],
  ["c:/a/b", "d:/p/index.ts", "d:/p/index.ts"],
  ["//host/one/a", "//host/one/b.ts", "../b.ts"],
  ["//host/one", "//host/two/b.ts", "//host/two/b.ts"],
])("from %s, %s is shown as %s", (folder, id, shown) => {
  expect(relativePath(folder, id)).toBe(shown);
});

test("no path leads above its drive or share", () => {
  expect(ancestors("c:/a/b.ts")).toEqual(["c:/a", "c:/"]);
  expect(ancestors("/a/b.ts")).toEqual(["/a", "/"]);
  expect(joinPath("c:/a", "../../b")).toBe("c:/b");
  expect(joinPath("//host/share/a", "..\\..\\b")).toBe("//host/share/b");
});
