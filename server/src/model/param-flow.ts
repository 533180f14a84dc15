// Follows `paramValues` from the function that is handed it, through variables and the project's helpers.

import { present } from "../base/collections";
import type { Span } from "../base/span";
import { type Place, textAt } from "../base/text-file";
import type { Modules } from "../resolve/modules";
import { type Callable, functionCalledBy } from "../resolve/values";
import { PARAM_VALUES } from "../sdk/entrypoint";
import type { Code, CodeOf, Pattern } from "../syntax/body";
import { isAssignedTo, localCallsOf, parentOf, truthTestOf, usesOfPattern } from "../syntax/data-flow";
import { bindingAt, bodySpanAt } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import type { Binding } from "../syntax/scope";

export interface ParamRead {
  readonly name: string;
  readonly file: SourceFile;
  /** The name after the dot, the key, or the string that a helper is given. */
  readonly span: Span;
  /** What it is read from, where that is written beside the name. */
  readonly object?: Span;
  /** `{ topic }` in a pattern, which names a variable too. */
  readonly shorthand?: boolean;
  /** The code round it asks what the object is or has, and so may well expect the name to be absent. */
  readonly isGuarded?: boolean;
  /** The expressions that stand for its value. None where a helper reads it. */
  readonly values: readonly Code[];
}

export interface ParamFlow {
  readonly reads: readonly ParamRead[];
  /** Where the values go that cannot be followed, and so may be read by any name. */
  readonly escapes: readonly Place[];
  /** Where a helper puts a name that it is given to another use than looking it up, or naming it in an error. */
  readonly strayKeys: readonly KeyUse[];
  readonly helperCalls: readonly HelperCall[];
  /** Whether the code adds keys of its own. */
  readonly isChanged: boolean;
  /** Whether it follows from the function's own text, and from no other code. */
  readonly isSelfContained: boolean;
}

interface KeyUse {
  readonly name: string;
  readonly file: SourceFile;
  readonly span: Code;
}

/** `span` is the name by which the helper is called. */
export interface HelperCall extends Place {
  readonly helper: Callable;
}

/** The object that the function is handed, or its `paramValues`. */
type Held = "context" | "values";

/** The strings that a helper's parameters stand for in one call. */
type Arguments = ReadonlyMap<Binding | undefined, Argument>;

interface Argument {
  readonly file: SourceFile;
  readonly text: CodeOf<"text">;
}

export function traceParams(modules: Modules, { file, code }: Callable): ParamFlow {
  const tracer = new Tracer(modules);
  const [context] = code.params;
  if (context) tracer.bind(file, context, "context", new Map());
  return tracer.finish();
}

class Tracer {
  private readonly reads: ParamRead[] = [];
  private readonly escapes: Place[] = [];
  private readonly helperCalls: HelperCall[] = [];
  private readonly keyUses: KeyUse[] = [];
  /** Those of them that look a value up, or hand the name on to a helper that does. */
  private readonly lookups = new Set<Code | undefined>();
  private isChanged = false;
  private isSelfContained = true;
  /** A list in place of recursion, as a chain of variables or helpers may be long. */
  private readonly pending: [SourceFile, Code, Held, Arguments][] = [];
  /** The bodies that probe the values. */
  private readonly probing = new Set<Span | undefined>();
  private readonly followed = new Set<string>();

  constructor(private readonly modules: Modules) {}

  finish(): ParamFlow {
    for (const next of this.pending) this.follow(...next);
    const { escapes, helperCalls, isChanged, isSelfContained, probing } = this;
    const isGuarded = ({ file, span, object, shorthand }: ParamRead): boolean =>
      (object ?? shorthand) !== undefined && probing.has(bodySpanAt(file.facts, span.start));
    const reads = this.reads.map((read) => (probing.size > 0 && isGuarded(read) ? { ...read, isGuarded: true } : read));
    const strayKeys = this.keyUses.filter(({ file, span }) => !this.lookups.has(span) && !isThrown(file, span));
    return { reads, escapes, strayKeys, helperCalls, isChanged, isSelfContained };
  }

  bind(file: SourceFile, pattern: Pattern, held: Held, args: Arguments): void {
    const strings = [...args.values()].map((each) => `${each.file.id} ${each.text.start}`);
    const visit = `${file.id} ${pattern.start} ${held} ${strings.join()}`;
    if (this.followed.has(visit)) return;
    this.followed.add(visit);
    if (!pattern.fields) {
      const uses = usesOfPattern(file, pattern);
      for (const use of uses ?? []) this.pending.push([file, use, held, args]);
      return uses ? undefined : this.escape(file, pattern);
    }
    for (const { key, pattern: inner } of pattern.fields) {
      if (!key) this.escape(file, inner);
      else if (held === "values") {
        const values = usesOfPattern(file, inner) ?? [];
        this.reads.push({ name: key.text, file, span: key, shorthand: key.start === inner.start, values });
      } else if (key.text === PARAM_VALUES) this.bind(file, inner, "values", args);
    }
  }

  private follow(file: SourceFile, code: Code, held: Held, args: Arguments): void {
    const parent = parentOf(file, code);
    if (parent && isProbe(file, parent)) this.probing.add(bodySpanAt(file.facts, code.start));
    this.isChanged ||= isAssignedTo(file, code);
    if (parent?.kind === "read" && parent.object === code) {
      if (held === "values") this.read(file, parent, args);
      else if (parent.key.kind !== "text") this.escape(file, parent);
      else if (parent.key.text === PARAM_VALUES) this.pending.push([file, parent, "values", args]);
    } else if (parent?.kind === "declare" && parent.value === code) this.bind(file, parent.pattern, held, args);
    else if (parent?.kind === "call" && parent.callee !== code) this.handOver(file, parent, code, held, args);
    else if (parent?.kind === "logic" && parent.left === code && parent.operator !== "&&")
      this.pending.push([file, parent, held, args]);
    else if (!truthTestOf(file, code)) this.escape(file, code);
  }

  private read(file: SourceFile, code: CodeOf<"read">, args: Arguments): void {
    const { key, object } = code;
    this.isChanged ||= isAssignedTo(file, code);
    if (key.kind === "text") {
      const use = parentOf(file, code);
      // No parameter is a function.
      if ((use?.kind === "call" && use.callee === code) || key.text in Object.prototype) this.escape(file, code);
      else
        this.reads.push({ name: key.text, file, span: key, object, values: [code], isGuarded: use?.kind === "delete" });
      return;
    }
    this.lookups.add(key);
    const given = stringFor(file, key, args);
    const strings = given ? [given] : this.stringsFromCallers(file, key);
    for (const each of strings ?? [])
      this.reads.push({ name: each.text.text, file: each.file, span: each.text, values: [] });
    if (!strings) this.escape(file, code);
  }

  /** For `const get = (key) => paramValues[key]`, what each call gives as `key`. */
  private stringsFromCallers(file: SourceFile, key: Code): Argument[] | undefined {
    const binding = key.kind === "name" ? bindingAt(file.facts, key.name, key.start) : undefined;
    if (binding?.kind !== "definition") return undefined;
    for (let owner = parentOf(file, key); owner; owner = parentOf(file, owner)) {
      const index =
        owner.kind === "function" ? owner.params.findIndex(({ start }) => start === binding.span.start) : -1;
      const parameter = owner.kind === "function" ? owner.params[index] : undefined;
      if (owner.kind !== "function" || !parameter) continue;
      const calls = usesOfPattern(file, parameter) && localCallsOf(file, owner);
      const strings = calls?.map((call) => stringFor(file, call.args[index], new Map()));
      if (strings?.includes(undefined)) this.escape(file, key);
      for (const given of present(strings ?? [])) this.noteKey(file, parameter, given);
      return strings && present(strings);
    }
    return undefined;
  }

  private handOver(file: SourceFile, call: CodeOf<"call">, code: Code, held: Held, args: Arguments): void {
    this.isSelfContained = false;
    const index = call.args.indexOf(code);
    const helper = call.args.some(({ kind }) => kind === "spread")
      ? undefined
      : functionCalledBy(this.modules, file, call.callee);
    const parameter = helper?.code.params[index];
    if (!helper || !parameter) {
      // A call whose result is not used is made for its effect.
      const callee = textAt(file, call.callee);
      const isForEffect = parentOf(file, call)?.kind === "block" && !/\b(?:console|log|logger)\b/.test(callee);
      this.isChanged ||= isForEffect || (index === 0 && callee === "Object.assign");
      return this.escape(file, code);
    }
    const inner = new Map<Binding | undefined, Argument>();
    for (const [place, pattern] of helper.code.params.entries()) {
      const given = stringFor(file, call.args[place], args);
      if (!given || !usesOfPattern(helper.file, pattern)) continue;
      inner.set(bindingAt(helper.file.facts, pattern.name ?? "", pattern.start), given);
      this.lookups.add(call.args[place]);
      this.noteKey(helper.file, pattern, given);
    }
    this.helperCalls.push({ helper, file, span: call.callee.kind === "read" ? call.callee.key : call.callee });
    this.bind(helper.file, parameter, held, inner);
  }

  private noteKey(file: SourceFile, parameter: Pattern, { text }: Argument): void {
    for (const span of usesOfPattern(file, parameter) ?? []) this.keyUses.push({ name: text.text, file, span });
  }

  private escape(file: SourceFile, span: Span): void {
    this.escapes.push({ file, span });
  }
}

function stringFor(file: SourceFile, code: Code | undefined, args: Arguments): Argument | undefined {
  if (code?.kind === "text") return { file, text: code };
  return code?.kind === "name" ? args.get(bindingAt(file.facts, code.name, code.start)) : undefined;
}

function isThrown(file: SourceFile, code: Code): boolean {
  let outer = parentOf(file, code);
  while (outer && outer.kind !== "exit") outer = parentOf(file, outer);
  return outer?.form === "throw";
}

function isProbe(file: SourceFile, code: Code): boolean {
  const callee = code.kind === "call" ? code.callee : code;
  return (
    code.kind === "probe" ||
    (callee.kind === "read" && /\.(?:hasOwn|hasOwnProperty|hasOwnProperty\.call|isArray)$/.test(textAt(file, callee)))
  );
}
