// An entrypoint with a string and a boolean parameter, and code that reads them.

import { FLOW, single } from "./sources";

export const PARAMS = `[
  { name: "topic", flag: "--topic" },
  { kind: "auxiliary", id: "more", label: "More", fields: [{ name: "dryRun", flag: "--dry-run", type: "boolean" }] },
]`;
export const reading = (createInput: string, head = "") => single({ params: PARAMS, createInput }, FLOW + head);
export const body = (code: string, head = "") => reading(`({ paramValues }) => { ${code} }`, head);
