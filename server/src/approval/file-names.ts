export const RECORD_EXTENSIONS = ["json", "jsonc", "jsonl", "ndjson"];

export function mayHoldRecords(path: string): boolean {
  return RECORD_EXTENSIONS.includes(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
}

/** What a folder of records is not searched for. */
export function isPassedOver(name: string): boolean {
  return name === "node_modules" || name.startsWith(".");
}
