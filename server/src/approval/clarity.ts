// Finds what no gate reads, and could be a reason to stop.

import { keyName } from "./key-name";
import { asWord, isObject, type Path, saysNothing, valueAt } from "./values";

export type Doubt =
  | { readonly kind: "stop-word" | "no-request" | "bad-text" }
  | { readonly kind: "second-spelling" | "misplaced"; readonly key: string };

export interface Unclear {
  readonly path: Path;
  readonly value: unknown;
  readonly doubt: Doubt;
}

/** The keys that gates read, by section. */
export type ReadKeys = ReadonlyMap<string, readonly string[]>;

/** An object or list in the record. It links to its parent, since whole paths would grow with the square of the depth. */
interface Container {
  readonly content: object;
  readonly readKeys: readonly string[];
  readonly key?: string | number;
  readonly parent?: Container;
}

/** One is enough to stop a record, and an explanation with thousands would help nobody. */
const MOST_REPORTED = 20;

/** What stops a record in the field of that name, and so is unclear anywhere else. */
const STOPPING_VALUES: readonly (readonly [key: string, value: RegExp])[] = [
  ["requested", /^(?:true|yes|1|是)$/],
  ["independent", /^(?:false|no|0|否)$/],
  ["status", /^(?:expired|rejected|stale)$/],
  ["operation", /^write(?:_requested)?$/],
];

const STOPPING_SECTIONS = ["approval", "escalation", "execution"];

export function findUnclear(record: unknown, read: ReadKeys): Unclear[] {
  if (!isObject(record)) return [];
  const found: Unclear[] = [];
  // A queue and no recursion, so that no depth is too great. A caller's object may also contain itself.
  const queue: Container[] = [{ content: record, readKeys: [...read.keys()] }];
  const visited = new Set<object>([record]);
  for (const parent of queue) {
    const { content, readKeys } = parent;
    for (const key of Array.isArray(content) ? content.keys() : Object.keys(content)) {
      const value: unknown = Reflect.get(content, key);
      const doubt = typeof key === "string" ? doubtAbout(key, value, readKeys, read) : undefined;
      if (doubt) found.push({ path: [...pathOf(parent), key], value, doubt });
      if (found.length === MOST_REPORTED) return found;
      if (doubt || typeof value !== "object" || value === null) continue;
      const fields = parent === queue[0] ? read.get(String(key)) : undefined;
      if (fields || !visited.has(value)) queue.push({ content: value, readKeys: fields ?? [], key, parent });
      if (!fields) visited.add(value);
    }
  }
  return found;
}

function doubtAbout(key: string, value: unknown, readKeys: readonly string[], read: ReadKeys): Doubt | undefined {
  if (readKeys.includes(key)) return doubtAboutRead(key, value);
  const name = keyName(key);
  const saysSomething = !saysNothing(value);
  const respelt = readKeys.find((other) => {
    const likeness = name.likenessTo(other);
    return likeness === "same" || (likeness === "slip" && saysSomething);
  });
  if (respelt !== undefined) return { kind: "second-spelling", key: respelt };
  const misplaced = misplacedField(key, value, read);
  if (misplaced !== undefined) return { kind: "misplaced", key: misplaced };
  if (!saysSomething) return undefined;
  if (isBadText(key)) return { kind: "bad-text" };
  return name.hasStopWord || looksLikeSection(key, value, read) ? { kind: "stop-word" } : undefined;
}

function doubtAboutRead(key: string, value: unknown): Doubt | undefined {
  if (Array.isArray(value) ? value.some(isBadText) : isBadText(value)) return { kind: "bad-text" };
  const lacksRequest = key === "execution" && isObject(value) && value.requested === undefined && !saysNothing(value);
  return lacksRequest ? { kind: "no-request" } : undefined;
}

/** A field written as one key, like `"evidence.scope"`, or with a value that would stop the record. */
function misplacedField(key: string, value: unknown, read: ReadKeys): string | undefined {
  if (key.includes(".") && !saysNothing(value)) {
    const [section = "", field = ""] = key.split(".", 2);
    if (read.get(section)?.includes(field)) return field;
  }
  if (typeof value !== "string" && typeof value !== "boolean" && typeof value !== "number") return undefined;
  const name = keyName(key);
  return STOPPING_VALUES.find(([field, stops]) => name.endsIn(field) && stops.test(asWord(String(value))))?.[0];
}

/** An `approver` is a person, unless it has a `status`: then it may be the approval. */
function looksLikeSection(key: string, value: unknown, read: ReadKeys): boolean {
  if (typeof value !== "object") return false;
  const section = STOPPING_SECTIONS.find((other) => keyName(key).startsLike(other));
  const fields = section === undefined ? [] : (read.get(section) ?? []);
  return fields.some((field) => [value].flat().some((item) => !saysNothing(valueAt(item, field))));
}

/** U+FFFD stands for bytes that could not be decoded, so two texts that hold it may look equal and not be. */
function isBadText(value: unknown): boolean {
  return typeof value === "string" && value.includes("\uFFFD");
}

function pathOf(container: Container): Path {
  const keys: (string | number)[] = [];
  for (let step = container; step.parent && step.key !== undefined; step = step.parent) keys.push(step.key);
  return keys.toReversed();
}
