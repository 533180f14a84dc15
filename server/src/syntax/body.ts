// The inside of a function as plain data: what decides the order of steps, and where a value goes.

import { groupBy, memoized, present } from "../base/collections";
import { firstFrom, type Span } from "../base/span";
import type { Binding, Scope } from "./scope";
import type { ApiCall } from "./value";

/** One outermost function, class or block of a file. */
export interface Body {
  /** Every scope in it, by start. */
  readonly scopes: readonly Scope[];
  /** Every function in it, by start. */
  readonly functions: ReadonlyMap<number, FunctionCode>;
  /** Every use of a name in it, types aside. */
  readonly names: ReadonlyMap<string, readonly CodeOf<"name">[]>;
  /** The code that directly holds each piece of code. */
  readonly parents: ReadonlyMap<Code, Code>;
}

/** A statement or an expression. Wrappers and `await` are left out, and so is a statement that is only an expression. */
export type Code = Span &
  (
    | { readonly kind: "name"; readonly name: string }
    /** A string literal, or the name after a dot. */
    | { readonly kind: "text"; readonly text: string }
    | { readonly kind: "read"; readonly object: Code; readonly key: Code }
    | {
        readonly kind: "call";
        readonly callee: Code;
        readonly args: readonly Code[];
        readonly api: ApiCall | undefined;
      }
    /** `defaults` is the code inside the patterns. */
    | {
        readonly kind: "function";
        /** Of a declaration. */
        readonly name: Pattern | undefined;
        readonly params: readonly Pattern[];
        readonly defaults: readonly Code[];
        readonly body: Code;
      }
    | {
        readonly kind: "declare";
        readonly pattern: Pattern;
        readonly defaults: readonly Code[];
        readonly value: Code | undefined;
      }
    | { readonly kind: "assign"; readonly target: Code; readonly value: Code }
    | {
        readonly kind: "choice";
        readonly form: "if" | "conditional" | "switch";
        readonly subject: Code | undefined;
        readonly arms: readonly Arm[];
      }
    | { readonly kind: "logic"; readonly operator: "&&" | "||" | "??"; readonly left: Code; readonly right: Code }
    | { readonly kind: "comparison" | "delete"; readonly parts: readonly Code[] }
    /** `typeof`, `instanceof` or `in`: a question about what a value is. */
    | { readonly kind: "probe"; readonly parts: readonly Code[] }
    | { readonly kind: "not"; readonly operand: Code }
    | {
        readonly kind: "loop";
        readonly form: "for" | "while";
        /** Runs once. In `for…of` and `for…in` it is what is gone through. */
        readonly head: Code | undefined;
        readonly test: Code | undefined;
        readonly body: readonly Code[];
      }
    | {
        readonly kind: "try";
        readonly body: Code;
        readonly handler: Code | undefined;
        readonly finalizer: Code | undefined;
      }
    | {
        readonly kind: "exit";
        readonly form: "return" | "throw" | "break" | "continue";
        readonly value: Code | undefined;
      }
    | { readonly kind: "block" | "array" | "spread" | "other"; readonly parts: readonly Code[] }
  );

export type CodeOf<Kind extends Code["kind"]> = Code & { readonly kind: Kind };
export type FunctionCode = CodeOf<"function">;

export interface Arm extends Span {
  /** None for `else` and `default`. */
  readonly test: Code | undefined;
  readonly body: Code;
}

/** What a parameter or a variable binds: one name, the fields of an object, or neither for an array or a rest. */
export interface Pattern extends Span {
  readonly name?: string;
  readonly fields?: readonly PatternField[];
}

export interface PatternField {
  /** None for a rest or a computed key. */
  readonly key: CodeOf<"text"> | undefined;
  readonly pattern: Pattern;
}

/** In the order in which they are evaluated. */
export function partsOf(code: Code): readonly Code[] {
  switch (code.kind) {
    case "name":
    case "text":
      return [];
    case "read":
      return [code.object, code.key];
    case "call":
      return [code.callee, ...code.args];
    case "function":
      return [...code.defaults, code.body];
    case "declare":
      return present([code.value, ...code.defaults]);
    case "assign":
      return [code.target, code.value];
    case "choice":
      return present([code.subject, ...code.arms.flatMap(({ test, body }) => [test, body])]);
    case "logic":
      return [code.left, code.right];
    case "not":
      return [code.operand];
    case "loop":
      return present([code.head, code.test, ...code.body]);
    case "try":
      return present([code.body, code.handler, code.finalizer]);
    case "exit":
      return present([code.value]);
    default:
      return code.parts;
  }
}

/** What `name` means at `offset`, if the body itself declares it. */
export function localAt({ scopes }: Body, name: string, offset: number): Binding | undefined {
  for (let scope = scopes[firstFrom(scopes, offset + 1) - 1]; scope; scope = scope.parent) {
    const binding = offset < scope.end ? scope.bindings.get(name) : undefined;
    if (binding) return binding;
  }
  return undefined;
}

const usesByBinding = memoized((body: Body) =>
  groupBy([...body.names.values()].flat(), ({ name, start }) => localAt(body, name, start)),
);

/** The uses of the parameter or local variable that is declared as `name` at `start`. */
export function usesOfLocal(body: Body, name: string, start: number): readonly CodeOf<"name">[] {
  const binding = localAt(body, name, start);
  return (binding && usesByBinding(body).get(binding)) ?? [];
}
