import { firstFrom, type Span, touches } from "../base/span";
import type { ApiCall, ListEntry, Value } from "./value";

/** All that is kept of a source file. The syntax tree is dropped once these are read. */
export interface Facts extends ModuleFacts {
  /** Like every list here, in source order. */
  readonly calls: readonly ApiCall[];
  /** The file's own scope, then those round its API calls. */
  readonly scopes: readonly Scope[];
  readonly declarations: readonly Declaration[];
  readonly conditionals: readonly Conditional[];
  readonly statements: readonly Span[];
  /** Names that are assigned to, whole or in part: their first value may not be their last. */
  readonly written: ReadonlySet<string>;
  readonly directives: readonly Directive[];
  /** Where the first syntax error is, if there is one. */
  readonly brokenAt: number | undefined;
}

export interface ModuleFacts {
  readonly imports: readonly ImportStatement[];
  /** Of imports and re-exports alike. */
  readonly specifiers: readonly string[];
  readonly exports: ReadonlyMap<string, Export>;
  readonly starExports: readonly string[];
}

export interface Scope extends Span {
  readonly parent: Scope | undefined;
  readonly bindings: Map<string, Binding>;
}

export type Binding = Definition | Imported;

export interface Definition {
  readonly kind: "definition";
  readonly name: string | undefined;
  readonly span: Span;
  readonly topLevel: boolean;
  readonly constant: boolean;
  readonly value: Value | undefined;
}

export interface Imported {
  readonly kind: "import";
  readonly specifier: string;
  /** `default`, `*` or a name. */
  readonly imported: string;
  readonly typeOnly: boolean;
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
}

export interface Conditional extends Span {
  readonly arms: readonly { readonly condition: Span | undefined; readonly body: Span }[];
}

export const DISABLE_NEXT_LINE = "entrypoint-lens-disable-next-line";

export interface Directive extends Span {
  readonly codes: readonly string[];
}

/** What `name` means at `offset`. */
export function bindingAt({ scopes }: Facts, name: string, offset: number): Binding | undefined {
  for (let scope = scopes[firstFrom(scopes, offset + 1) - 1]; scope; scope = scope.parent) {
    const binding = touches(scope, offset) ? scope.bindings.get(name) : undefined;
    if (binding) return binding;
  }
  return undefined;
}

export function topLevelBindings({ scopes }: Facts): ReadonlyMap<string, Binding> {
  return scopes[0]?.bindings ?? new Map<string, Binding>();
}

/** What the file itself defines and exports, under each exported name. */
export function ownExports(facts: Facts): { name: string; definition: Definition }[] {
  return [...facts.exports].flatMap(([name, link]) => {
    const definition = link.kind === "local" && !link.typeOnly ? topLevelBindings(facts).get(link.name) : link;
    return definition?.kind === "definition" ? [{ name, definition }] : [];
  });
}

/** A name as SteamHarness compares it. */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  return lower.replace(/[^a-z0-9]/g, "") || lower.trim();
}
