import type { Span } from "../base/span";
import type { Value } from "./value";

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
