export const digest = workflow.defineProject({
  name: "digest",
  run: (state) => state,
});
