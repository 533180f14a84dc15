export const RECORD_EXTENSIONS = ["json", "jsonc", "jsonl", "ndjson"];

/** Lock files go by their whole names, since `release-lock.json` may well be a record. */
const TOOL_FILE =
  /^(?:package|package-lock|packages\.lock|npm-shrinkwrap|steamharness|[jt]sconfig.*|.*\.schema)(?<!\.approval)\.json$/i;

export function mayHoldRecords(path: string): boolean {
  return RECORD_EXTENSIONS.includes(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
}

/** What a folder of records is not searched for. */
export function isPassedOver(name: string): boolean {
  return name === "node_modules" || name.startsWith(".") || TOOL_FILE.test(name);
}
