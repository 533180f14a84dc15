import type { RuntimeApi } from "steamharness/runtime-api";

declare const steamharness: RuntimeApi;

export const digest = steamharness.defineProject({
  name: "digest",
  run: (state) => state,
});
