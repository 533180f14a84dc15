// Finds what no gate reads, and could be a reason to stop.

import { KeyName } from "./key-name";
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

/** A value in the record. It links to its holder, since a whole path for each value would grow with the square of the depth. */
interface Entry {
  readonly key: string | number;
  readonly value: unknown;
  readonly holder?: Entry | undefined;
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
  const found: Unclear[] = [];
  // A list and no recursion, so that no depth is too great. A caller's object may also contain itself.
  const entries = entriesIn(record, undefined);
  const visited = new Set([record]);
  for (const entry of entries) {
    const { value } = entry;
    const isRead = readKeysBeside(entry, read).includes(String(entry.key));
    const doubt = isRead ? doubtAboutRead(entry) : doubtAboutUnread(entry, read);
    if (doubt && found.push({ path: pathOf(entry), value, doubt }) === MOST_REPORTED) break;
    if (doubt || typeof value !== "object" || (!isRead && visited.has(value))) continue;
    if (!isRead) visited.add(value);
    for (const inner of entriesIn(value, entry)) entries.push(inner);
  }
  return found;
}

function doubtAboutRead({ key, value, holder }: Entry): Doubt | undefined {
  if (holder)
    return (Array.isArray(value) ? value.some(isBadText) : isBadText(value)) ? { kind: "bad-text" } : undefined;
  const lacksRequest = key === "execution" && !saysNothing(value) && isObject(value) && value.requested === undefined;
  return lacksRequest ? { kind: "no-request" } : undefined;
}

function doubtAboutUnread(entry: Entry, read: ReadKeys): Doubt | undefined {
  const { key, value } = entry;
  if (typeof key === "number") return undefined;
  const name = new KeyName(key);
  const saysSomething = !saysNothing(value);
  const respelt = readKeysBeside(entry, read).find(
    (other) => name.isSpellingOf(other) || (saysSomething && name.isSlipFor(other)),
  );
  if (respelt !== undefined) return { kind: "second-spelling", key: respelt };
  const misplaced = misplacedField(name, value, read);
  if (misplaced !== undefined) return { kind: "misplaced", key: misplaced };
  if (!saysSomething) return undefined;
  if (isBadText(key)) return { kind: "bad-text" };
  return name.hasStopWord || looksLikeSection(name, value, read) ? { kind: "stop-word" } : undefined;
}

/** A field written as one key, like `"evidence.scope"`, or with a value that would stop the record. */
function misplacedField(name: KeyName, value: unknown, read: ReadKeys): string | undefined {
  const [section = "", field = ""] = name.text.split(".", 2);
  if (!saysNothing(value) && read.get(section)?.includes(field)) return field;
  if (typeof value !== "string" && typeof value !== "boolean" && typeof value !== "number") return undefined;
  const word = asWord(String(value));
  return STOPPING_VALUES.find(([key, stops]) => stops.test(word) && name.endsIn(key))?.[0];
}

/** An `approver` is a person, unless it has a `status`: then it may be the approval. */
function looksLikeSection(name: KeyName, value: unknown, read: ReadKeys): boolean {
  const section = STOPPING_SECTIONS.find((other) => name.startsLike(other));
  const fields = section === undefined ? [] : (read.get(section) ?? []);
  return fields.some((field) => [value].flat().some((item) => !saysNothing(valueAt(item, field))));
}

/** U+FFFD stands for bytes that could not be decoded, so two texts that hold it may look equal and not be. */
function isBadText(value: unknown): boolean {
  return typeof value === "string" && value.includes("\uFFFD");
}

function readKeysBeside({ holder }: Entry, read: ReadKeys): readonly string[] {
  if (!holder) return [...read.keys()];
  return (holder.holder ? undefined : read.get(String(holder.key))) ?? [];
}

function entriesIn(value: unknown, holder: Entry | undefined): Entry[] {
  if (isObject(value)) return Object.keys(value).map((key) => ({ key, value: value[key], holder }));
  return Array.isArray(value) ? Array.from(value, (item: unknown, key) => ({ key, value: item, holder })) : [];
}

function pathOf(entry: Entry): Path {
  const keys: (string | number)[] = [];
  for (let step: Entry | undefined = entry; step; step = step.holder) keys.push(step.key);
  return keys.toReversed();
}
