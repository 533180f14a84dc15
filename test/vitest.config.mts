import { defineConfig } from "vitest/config";

const slow = { testTimeout: 180_000, hookTimeout: 180_000, fileParallelism: false };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/editor/**", "test/install/**"],
          // Loading the compiler once for each file would take longer than the tests.
          isolate: false,
          testTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 10 } },
        },
      },
      {
        test: {
          name: "editor",
          // A real window can drop a click while it is still laying itself out.
          retry: 1,
          include: ["test/editor/*.test.ts"],
          ...slow,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      { test: { name: "install", include: ["test/install/*.test.ts"], ...slow } },
    ],
  },
});
