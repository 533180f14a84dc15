import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { MAX_NESTING } from "../base/limits";
import { listed, t } from "../base/messages";
import { printable, quoted, shortened } from "../base/plain-text";
import { type RecordField, SECTIONS } from "./fields";
import { keyName } from "./key-name";
import { type Refusal, syntaxError, tooDeep } from "./refusal";
import { JSON_OPTIONS, type Slice } from "./split";
import { asWord, type Path } from "./values";

export interface ReadRecord {
  /** All that the file says, with words and numbers in their normal form, ready to assess. */
  readonly record: unknown;
  /** The JSON of each field that the file has in another form. */
  readonly written: ReadonlyMap<string, string>;
  /** Keys that are allowed, and that only the clarity gate looks at. */
  readonly unread: readonly string[];
}

export type Reading = ReadRecord | { readonly refusals: readonly [Refusal, ...Refusal[]] };

const EXPECTED: Readonly<Record<RecordField["type"], () => string>> = {
  text: () => t("a string"),
  word: () => t("a string"),
  identifier: () => t("a string or a number"),
  boolean: () => t("true or false, without quotes"),
  texts: () => t("a list of strings"),
};

export function readRecord(text: string, slice: Slice): Reading {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text.slice(slice.start, slice.end), errors, JSON_OPTIONS);
    if (errors[0]) return { refusals: [syntaxError(text, slice.start, errors[0])] };
    return new RecordReader(text, slice.start).read(tree ?? { type: "null", offset: 0, length: 0 });
  } catch (error) {
    if (error instanceof RangeError) return { refusals: [tooDeep(slice.start)] };
    throw error;
  }
}

/** Finds fields in a record that was read. One that is absent is found at the key of its section, or at the record. */
export function fieldFinder(text: string, { start, end }: Slice): (path: Path) => Slice {
  const tree = parseTree(text.slice(start, end), [], JSON_OPTIONS);
  return (path) => {
    const find = (steps: Path): Node | undefined => tree && findNodeAtLocation(tree, [...steps]);
    const node = find(path) ?? find(path.slice(0, 1))?.parent?.children?.[0];
    return node ? { start: start + node.offset, end: start + node.offset + node.length } : { start, end: start + 1 };
  };
}

class RecordReader {
  private readonly refusals: Refusal[] = [];
  private readonly unread: string[] = [];
  private readonly written = new Map<string, string>();

  constructor(
    private readonly text: string,
    private readonly base: number,
  ) {}

  read(tree: Node): Reading {
    this.refuseRepeats(tree, 1);
    const record = this.object(tree, "", SECTIONS, (value, name, section) =>
      value.type === "object"
        ? this.object(value, `${name}.`, section.fields, (inner, key, field) =>
            this.field(inner, `${name}.${key}`, field),
          )
        : this.wrongType(value, name, t("an object or null")),
    );
    if (!Object.keys(record).some((key) => SECTIONS.has(key))) {
      const message = t("This is no approval record: it has none of the sections {0}.", listed([...SECTIONS.keys()]));
      this.refuse("not-a-record", { ...tree, length: 1 }, message);
    }
    const [first, ...others] = this.refusals.toSorted((a, b) => a.start - b.start);
    return first ? { refusals: [first, ...others] } : { record, written: this.written, unread: this.unread };
  }

  private object<T>(
    node: Node,
    prefix: string,
    known: ReadonlyMap<string, T>,
    read: (value: Node, key: string, definition: T) => unknown,
  ): object {
    const result: Record<string, unknown> = {};
    const others: [key: Node, value: Node][] = [];
    for (const property of node.type === "object" ? (node.children ?? []) : []) {
      const [key, value] = property.children ?? [];
      if (!key || !value) continue;
      const name = String(key.value);
      const definition = known.get(name);
      if (definition) result[name] = value.type === "null" ? null : read(value, name, definition);
      else others.push([key, value]);
    }
    const absent = others.length > 0 ? [...known.keys()].filter((key) => !(key in result)) : [];
    for (const [key, value] of others) {
      const name = String(key.value);
      const meant = absent.find((other) => keyName(name).likenessTo(other) !== "none");
      if (meant !== undefined) this.misspelt(key, meant);
      else if (name !== "$schema") this.unread.push(prefix + name);
      const content: unknown = getNodeValue(value);
      // Assigning to `__proto__` would hide what it holds from the clarity gate.
      if (name === "__proto__") Object.defineProperty(result, name, { value: content, enumerable: true });
      else result[name] = content;
    }
    return result;
  }

  private field(node: Node, path: string, { type }: RecordField): unknown {
    const value: unknown = node.value;
    if (type === "boolean") {
      const spelt = typeof value === "string" ? /^(?:true|false)$/.exec(value.trim().toLowerCase())?.[0] : undefined;
      return typeof value === "boolean" ? value : this.wrongType(node, path, EXPECTED[type](), spelt);
    }
    if (type === "texts") {
      const items = node.type === "array" ? node.children : undefined;
      const sound = items?.every((item) => item.type === "string" || item.type === "null");
      return sound ? items?.map((item): unknown => item.value) : this.wrongType(node, path, EXPECTED[type]());
    }
    // A number is read as written, since 1.10 is not the version 1.1.
    const text = type === "identifier" && node.type === "number" ? this.source(node) : value;
    if (typeof text !== "string") return this.wrongType(node, path, EXPECTED[type]());
    const normal = type === "word" ? asWord(text) : text;
    if (normal !== value) this.written.set(path, this.source(node));
    return normal;
  }

  private refuseRepeats(node: Node, depth: number): void {
    if (!node.children) return;
    if (depth > MAX_NESTING) throw new RangeError("Nested too deeply.");
    const seen = node.type === "object" ? new Set<unknown>() : undefined;
    for (const child of node.children) {
      const key = seen && child.children?.[0];
      const value = seen ? child.children?.[1] : child;
      if (key && seen.has(key.value)) {
        const message = t(
          "The key {0} is repeated, so it is unclear which counts. Keep one.",
          quoted(String(key.value)),
        );
        this.refuse("repeated-key", key, message);
      }
      seen?.add(key?.value);
      if (value) this.refuseRepeats(value, depth + 1);
    }
  }

  private misspelt(key: Node, meant: string): void {
    const message = t(
      "{0} looks like a misspelling of {1}, which is absent. Correct it, or add {1} beside it.",
      quoted(String(key.value)),
      quoted(meant),
    );
    this.refuse("misspelt-key", key, message, JSON.stringify(meant));
  }

  private wrongType(node: Node, path: string, expected: string, replacement?: string): undefined {
    const found = printable(shortened(this.source(node).replace(/\s+/g, " ")));
    this.refuse("wrong-type", node, t("{0} must be {1}, but is {2}.", path, expected, found), replacement);
    return undefined;
  }

  private refuse(cause: Refusal["cause"], { offset, length }: Node, message: string, replacement?: string): void {
    this.refusals.push({ cause, start: this.base + offset, end: this.base + offset + length, message, replacement });
  }

  private source({ offset, length }: Node): string {
    return this.text.slice(this.base + offset, this.base + offset + length);
  }
}
