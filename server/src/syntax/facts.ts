import { type Span, spanAt } from "../base/span";
import { type Body, type FunctionCode, localAt } from "./body";
import type { Prose } from "./prose";
import type { Binding, Definition } from "./scope";
import { type ApiCall, bare, type ListEntry, type Value } from "./value";

/** All that is kept of a source file. What is inside its functions is read only when asked for. */
export interface Facts extends ModuleFacts {
  /** Like every list here, in source order. */
  readonly calls: readonly ApiCall[];
  /** The variable that each API call initializes. */
  readonly receivers: ReadonlyMap<ApiCall, string>;
  /** Calls named like an executor's that are not made on the namespace. */
  readonly foreignExecutors: readonly ForeignCall[];
  readonly topLevel: ReadonlyMap<string, Binding>;
  /** The outermost functions, classes and blocks. Each is read once, by `readBody`. */
  readonly bodies: readonly Span[];
  readonly readBody: (span: Span) => Body;
  /** Read when it is asked for. */
  readonly prose: () => Prose;
  readonly declarations: readonly Declaration[];
  readonly statements: readonly Span[];
  readonly directives: readonly Directive[];
  /** Where the first syntax error is, if there is one. */
  readonly brokenAt: number | undefined;
  /** What TypeScript says of it. */
  readonly syntaxError: string | undefined;
}

export interface ModuleFacts {
  readonly imports: readonly ImportStatement[];
  /** Every string that names a module: also in `import()` and `require()`. */
  readonly links: readonly Link[];
  readonly exports: ReadonlyMap<string, Export>;
  readonly starExports: readonly string[];
}

export interface Link extends Span {
  readonly specifier: string;
}

export interface ForeignCall {
  readonly callee: Span;
  /** What it is called on, or the function itself where it stands alone. */
  readonly receiver: Value;
}

export type Export = Binding | { readonly kind: "local"; readonly name: string; readonly typeOnly: boolean };

export interface ImportStatement extends Span {
  readonly specifier: string;
  readonly typeOnly: boolean;
  /** The default or namespace import, if it has one. */
  readonly whole: string | undefined;
  readonly braces: Span | undefined;
  readonly named: readonly (ListEntry & { readonly local: string })[];
}

/** A name as SteamHarness's name rules count it. */
export interface Declaration extends Span {
  readonly name: string;
  readonly folded: string;
  readonly kind: "variable" | "function" | "class" | "enum" | "method" | "type" | "property";
  /** Equal for declarations that share a scope, by SteamHarness's idea of one. */
  readonly scope: number;
  /** For a type: those that it extends, is, or has in its union or intersection. */
  readonly bases?: readonly string[] | undefined;
}

export const DISABLE_NEXT_LINE = "entrypoint-lens-disable-next-line";

export interface Directive extends Span {
  readonly codes: readonly string[];
}

export function bodySpanAt({ bodies }: Facts, offset: number): Span | undefined {
  return spanAt(bodies, offset);
}

export function bodyAt(facts: Facts, offset: number): Body | undefined {
  const span = bodySpanAt(facts, offset);
  return span && facts.readBody(span);
}

/** What `name` means at `offset`. */
export function bindingAt(facts: Facts, name: string, offset: number): Binding | undefined {
  const body = bodyAt(facts, offset);
  return (body && localAt(body, name, offset)) ?? facts.topLevel.get(name);
}

/** The code of a value that is a function. */
export function functionOf(facts: Facts, value: Value | undefined): FunctionCode | undefined {
  if (value?.kind !== "dynamic" || value.form !== "function") return undefined;
  const { start } = bare(value);
  return bodyAt(facts, start)?.functions.get(start);
}

/** What the file itself defines and exports, under each exported name. */
export function ownExports(facts: Facts): { name: string; definition: Definition }[] {
  return [...facts.exports].flatMap(([name, link]) => {
    const definition = link.kind === "local" && !link.typeOnly ? facts.topLevel.get(link.name) : link;
    return definition?.kind === "definition" ? [{ name, definition }] : [];
  });
}

/** A name as SteamHarness compares it. */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  return lower.replace(/[^a-z0-9]/g, "") || lower.trim();
}
