// A search for a few words says which files are worth parsing. What they really hold is the parser's to say.

import { baseName, isManifestPath, MANIFEST } from "../base/paths";
import type { FileId } from "../base/text-file";
import { readListed, streamsMatch } from "../host/disk";
import { NAMESPACES } from "../syntax/value";

export interface Mentions {
  /** Analysis starts here: it may define an executor or an entrypoint, or it is a manifest. */
  readonly seed: boolean;
  readonly project: boolean;
}

const ANY_DEFINITION = /define(?:Executor|Bot|Entrypoint|Project|Workflow)\b/;
const SEED = /define(?:Executor|Bot|Entrypoint)\b/;
const PROJECT = /define(?:Project|Workflow)\b/;
const NAMESPACE = new RegExp(String.raw`\b(?:${[...NAMESPACES].join("|")})\b`);
const SEED_ONLY: Mentions = { seed: true, project: false };

export function mentionsIn(id: FileId, text: string): Mentions | undefined {
  if (isManifestPath(id)) return baseName(id) === MANIFEST || text.includes('"steamHarness"') ? SEED_ONLY : undefined;
  if (!ANY_DEFINITION.test(text) || !NAMESPACE.test(text)) return undefined;
  return { seed: SEED.test(text), project: PROJECT.test(text) };
}

/** A file that cannot be loaded is a seed unless it is known to define nothing, so that it is reported as skipped. */
export function mentionsOnDisk(id: FileId): Mentions | undefined {
  const read = readListed(id);
  if (!read || "text" in read) return read && mentionsIn(id, read.text);
  try {
    return read.oversize && baseName(id) !== MANIFEST && !streamsMatch(id, SEED) ? undefined : SEED_ONLY;
  } catch {
    return SEED_ONLY;
  }
}
