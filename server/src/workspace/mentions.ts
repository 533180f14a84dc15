// A search for a few words says which files are worth parsing. What they really hold is the parser's to say.

import type { FileSystem } from "../base/file-system";
import { baseName, isManifestPath, MANIFEST } from "../base/paths";
import type { FileId } from "../base/text-file";
import { DEFINE_ENTRYPOINT, EXECUTOR_CALLS, NAMESPACES, WORKFLOW_CALLS } from "../sdk/api";

export interface Mentions {
  /** Analysis starts here: the file may define an executor or an entrypoint, or it is a manifest. */
  readonly isStart: boolean;
  readonly hasWorkflow: boolean;
}

export const START_ONLY: Mentions = { isStart: true, hasWorkflow: false };

const START_CALLS = [...EXECUTOR_CALLS, DEFINE_ENTRYPOINT];
const ANY_CALL = anyOf([...START_CALLS, ...WORKFLOW_CALLS]);
const START_CALL = anyOf(START_CALLS);
const WORKFLOW_CALL = anyOf(WORKFLOW_CALLS);
const NAMESPACE = new RegExp(String.raw`\b${anyOf(NAMESPACES).source}`);

export function mentionsIn(id: FileId, text: string): Mentions | undefined {
  if (isManifestPath(id)) return baseName(id) === MANIFEST || text.includes('"steamHarness"') ? START_ONLY : undefined;
  if (!ANY_CALL.test(text) || !NAMESPACE.test(text)) return undefined;
  return { isStart: START_CALL.test(text), hasWorkflow: WORKFLOW_CALL.test(text) };
}

/** A file that cannot be read is a start, so that it is reported as skipped. */
export function mentionsOnDisk(fs: FileSystem, id: FileId): Mentions | undefined {
  let found: Mentions | undefined;
  const wasRead = fs.skim(id, (piece) => {
    if (!found?.isStart) found = mentionsIn(id, piece) ?? found;
  });
  return wasRead ? found : START_ONLY;
}

function anyOf(words: Iterable<string>): RegExp {
  return new RegExp(String.raw`(?:${[...words].join("|")})\b`);
}
