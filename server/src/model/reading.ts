// Reads an object by its shape, as SteamHarness's analyzer would.

import { memoized, repeats } from "../base/collections";
import type { Json, JsonObject } from "../base/json";
import { contains, type Span } from "../base/span";
import { evaluate } from "../resolve/constants";
import { type Need, oneOf } from "../sdk/needs";
import { type Field, itemOf, kindOf, requiredFields, type Shape } from "../sdk/shape";
import type { SourceFile } from "../syntax/file";
import {
  fieldOf,
  hasHiddenMembers,
  isStatic,
  itemsOf,
  type Member,
  memberOf,
  type ObjectValue,
  plainMemberOf,
  toJson,
  type Value,
} from "../syntax/value";
import type { Fault } from "./fault";

export interface Reading {
  /** What SteamHarness can read of it. */
  readonly data: JsonObject;
  readonly faults: readonly Fault[];
}

/** `file` is where names are looked up. Without one the object is JSON, all of which is read. */
export function readObject(file: SourceFile | undefined, object: ObjectValue, shape: Shape): Reading {
  const faults: Fault[] = [];
  return { data: new ObjectReader(file, faults, object, shape, file === undefined).read(), faults };
}

/** The shape that an object has by its `kind`, or whichever key tells. Undefined where that names none. */
export function shapeFor(object: Value, general: Shape): Shape | undefined {
  const { cases } = general;
  const word = cases && plainMemberOf(object, cases.key)?.value;
  return cases && word?.kind === "string" ? (cases.shapes.get(word.text) ?? cases.otherwise) : general;
}

type Detail<Each = Fault> = Each extends Fault ? Omit<Each, "subject" | "object" | "shape"> : never;

class ObjectReader {
  private shape: Shape;
  private readonly data: Record<string, Json> = {};
  /** The constants that members stand for. Like the next, it is made when needed: a keystroke may read thousands of objects. */
  private constants: Map<Member, Value> | undefined;
  /** The keys that have their one fault. */
  private blamed: Set<string> | undefined;
  /** Where this object's faults begin. */
  private readonly first: number;

  constructor(
    private readonly file: SourceFile | undefined,
    private readonly faults: Fault[],
    private readonly object: ObjectValue,
    private readonly general: Shape,
    /** It is JSON or a constant, so there is no code in it. */
    private readonly isData: boolean,
  ) {
    this.shape = general;
    this.first = faults.length;
  }

  read(): JsonObject {
    const { object, general } = this;
    const shape = shapeFor(object, general);
    const telling = general.cases && memberOf(object, general.cases.key);
    if (!shape) {
      const need = oneOf(...(general.get(telling?.name ?? "")?.values ?? []));
      if (telling)
        this.fail(telling.name, {
          kind: "unmet",
          span: telling.value,
          member: telling,
          value: telling.value,
          noun: general.noun,
          need,
        });
      return this.data;
    }
    this.shape = shape;
    for (const member of object.members) this.readMember(member);
    this.findMissing();
    if (shape === general && this.blameTellingKey(telling)) return this.data;
    this.checkNeeds();
    if (shape.namedBy !== undefined && this.data[shape.namedBy] === undefined) {
      const own = this.faults.splice(this.first);
      this.faults.push(...own.filter((fault) => fault.kind === "dropped" && fault.member.name === shape.namedBy));
    }
    return this.data;
  }

  /** Without a `kind` that can be read, an action is taken for a field. What it then lacks is a consequence. */
  private blameTellingKey(member: Member | undefined): boolean {
    const { object, general, faults, first } = this;
    const { cases, noun } = general;
    const field = cases && general.get(cases.key);
    if (!field || !faults.slice(first).some((fault) => fault.kind === "missing" && fault.object === object))
      return false;
    const fits = (shape: Shape): boolean => requiredFields(shape).every((name) => memberOf(object, name));
    if (member ? isStatic(member.value) : ![...cases.shapes.values()].some(fits)) return false;
    faults.length = first;
    this.report(
      member
        ? { kind: "unreadable", span: member.value, member, field, value: member.value }
        : { kind: "missing", span: object, name: cases.key, noun },
    );
    return true;
  }

  private readMember(member: Member): void {
    const { name } = member;
    const { shape, object } = this;
    const field = name === undefined ? undefined : shape.get(name);
    if (name === undefined) {
      if (shape.refusesSpread && object.closed) this.report({ kind: "spread", span: member, member });
    } else if (!field) {
      if (shape.otherKeys) this.report({ kind: "unknown-key", span: member.key, member });
    } else if (field.type === "never") {
      this.fail(name, { kind: "refused", span: member.key, member, why: field.describe });
    } else if (member === this.seen(name)) {
      const json = this.readField(name, member, field);
      if (json !== undefined) this.data[name] = json;
    }
  }

  private readField(name: string, member: Member, field: Field): Json | undefined {
    const { reads } = field;
    let { value } = member;
    if (this.isData) return this.readValue(name, member, field, value, true);
    if (!reads) return undefined;
    if (reads === "named") value = this.constantObjectNamed(value) ?? value;
    else if (reads !== "constant" && member.form !== "property") {
      const isRefused = !field.unread && (field.required === true || field.anyForm === true);
      return this.unread(name, member, isRefused ? field : { ...field, unread: field.unread ?? "dropped" }, value);
    }
    if (field.bareKey && member.quoted) this.fail(name, { kind: "quoted", span: member.key, member, value });
    if (reads === "naked" && value.unwrapped && value.kind === kindOf(field)) {
      if (field.unread) return this.unread(name, member, field, value);
      this.report({ kind: "wrapped", span: value, member, value }, field);
    }
    if (!this.file || !(reads === "constant" || (field.constant && value.kind === kindOf(field)))) {
      return this.readValue(name, member, field, value, false);
    }
    const result = evaluate(this.file, value);
    if ("culprit" in result) return this.fail(name, { kind: "not-constant", span: result.culprit, member }, field);
    return result.value && this.readValue(name, member, field, result.value, true);
  }

  private readValue(name: string, member: Member, field: Field, value: Value, isData: boolean): Json | undefined {
    if (value !== member.value) (this.constants ??= new Map()).set(member, value);
    if (value.kind !== "array" || kindOf(field) !== "array") return this.readOne(name, member, field, value, isData);
    // Of a list of words, SteamHarness takes those that it can read.
    const item = isData || field.shape ? itemOf(field) : { ...itemOf(field), unread: "ignored" as const };
    return value.items.flatMap((each) => {
      if (!isData && !item.unread && each.unwrapped && each.kind === "object")
        this.report({ kind: "wrapped", span: each, member, value: each }, field);
      const short = field.shape?.shortFor;
      const json =
        short !== undefined && each.kind === "string"
          ? { [short]: each.text }
          : this.readOne(name, member, item, each, isData);
      return json === undefined ? [] : [json];
    });
  }

  private readOne(name: string, member: Member, field: Field, value: Value, isData: boolean): Json | undefined {
    const kind = kindOf(field);
    if (!isStatic(value) || (kind && value.kind !== kind)) return this.unread(name, member, field, value);
    if (value.kind !== "object" || !field.shape) return toJson(value);
    const data = new ObjectReader(this.file, this.faults, value, field.shape, isData).read();
    return field.shape.namedBy === undefined || data[field.shape.namedBy] !== undefined ? data : undefined;
  }

  private unread(name: string, member: Member, field: Field, value: Value): undefined {
    const detail = { span: value, member, field, value };
    if (!field.unread) return this.fail(name, { kind: "unreadable", ...detail }, field);
    const isMeant = value.unwrapped ? value.kind === kindOf(field) || !isStatic(value) : !isStatic(value);
    if (field.unread === "dropped" && isMeant && !isUndefined(value))
      this.report({ kind: "dropped", ...detail }, field);
    return undefined;
  }

  private constantObjectNamed(value: Value): Value | undefined {
    const binding = value.kind === "name" ? this.file?.facts.topLevel.get(value.name) : undefined;
    return binding?.kind === "definition" && binding.constant && binding.value?.kind === "object"
      ? binding.value
      : undefined;
  }

  /** Where an object is not closed, its other keys may only have been cut off by a syntax error. */
  private findMissing(): void {
    const { object, shape } = this;
    if (!object.closed || (shape.refusesSpread && hasHiddenMembers(object))) return;
    for (const name of requiredFields(shape)) {
      const { atLoad } = shape.get(name) ?? {};
      const value = memberOf(object, name)?.value;
      if (value ? !atLoad || mayBeFunction(value) : atLoad && hasHiddenMembers(object)) continue;
      this.fail(name, { kind: "missing", span: object, name, noun: shape.noun });
    }
  }

  private checkNeeds(): void {
    const { object, shape, data } = this;
    for (const [name, field] of fieldsWithNeeds(shape)) {
      if (field.fallback !== undefined) data[name] ??= field.fallback;
      for (const need of field.needs ?? []) this.ask(name, need, shape.noun, object);
      if (field.eachNeeds ?? field.distinct) this.checkItems(name, field);
    }
    const has = (name: string): boolean => plainMemberOf(object, name) !== undefined;
    for (const { noun, trigger, needs, refusal } of shape.variants ?? []) {
      const key = trigger(data, has);
      if (key === undefined) continue;
      const cause = memberOf(object, key)?.value ?? object;
      if (refusal) this.fail(key, { kind: "refused", span: cause, why: refusal });
      for (const [name, need] of needs) this.ask(name, need, noun, cause);
    }
    if (shape.whole && this.faults.length === this.first && !shape.whole.accepts(data, data)) {
      this.report({ kind: "unmet", span: object, value: object, noun: shape.noun, need: shape.whole });
    }
  }

  private ask(name: string, need: Need, noun: () => string, cause: Span): void {
    if (this.blamed?.has(name)) return;
    const { object, data } = this;
    const member = this.seen(name);
    const value = member && this.valueOf(member);
    // A literal of the wrong kind goes unread, but the loaded module has it.
    const json = data[name] ?? (value && value.kind !== "array" && value.kind !== "object" ? toJson(value) : undefined);
    const isMet =
      need.key === "absent"
        ? member?.form !== "property"
        : need.key === "written" && !member
          ? hasHiddenMembers(object)
          : json === undefined
            ? need.key !== "read"
            : need.accepts(json, data);
    if (isMet) return;
    if (!member || !value) return this.fail(name, { kind: "missing", span: cause, name, noun, need });
    // What SteamHarness dropped is then the cause.
    const index =
      need.key === "absent"
        ? -1
        : this.faults.findLastIndex((fault) => fault.kind === "dropped" && contains(member, fault.span));
    const dropped = index < this.first ? undefined : this.faults[index];
    this.blame(name);
    if (dropped?.kind === "dropped") this.faults[index] = { ...dropped, kind: "unreadable" };
    else
      this.report({
        kind: "unmet",
        span: this.shape.get(name)?.unwanted ? member.key : value,
        member,
        value,
        noun,
        need,
      });
  }

  private checkItems(name: string, { eachNeeds = [], distinct }: Field): void {
    const member = this.data[name] === undefined ? undefined : this.seen(name);
    if (!member) return;
    const items = itemsOf(this.valueOf(member)).map((item) =>
      typeof distinct === "string" && item.kind === "object" ? fieldOf(item, distinct) : item,
    );
    const scalars = items.filter((item) => item?.kind === "string" || item?.kind === "number");
    const sound = scalars.filter((value) => {
      const need = eachNeeds.find(({ accepts }) => !accepts(toJson(value) ?? null, this.data));
      if (need) this.report({ kind: "unmet", span: value, member, value, noun: this.shape.noun, need });
      return !need;
    });
    for (const { item, first } of distinct ? repeats(sound, toJson) : [])
      this.report({ kind: "repeat", span: item, member, first }, this.shape.get(name));
  }

  /** Of repeated keys, the one that counts. */
  private seen(name: string): Member | undefined {
    return (this.isData ? undefined : plainMemberOf(this.object, name)) ?? memberOf(this.object, name);
  }

  private valueOf(member: Member): Value {
    return this.constants?.get(member) ?? member.value;
  }

  private blame(name: string): void {
    (this.blamed ??= new Set()).add(name);
  }

  private fail(name: string | undefined, detail: Detail, field?: Field): undefined {
    if (name !== undefined) this.blame(name);
    this.report(detail, field);
    return undefined;
  }

  /** A fault in the value of `params` is one of parameters, and so on. */
  private report(detail: Detail, field?: Field): void {
    const { object, shape } = this;
    this.faults.push({ ...detail, object, shape, subject: (field?.shape ?? shape).subject });
  }
}

const fieldsWithNeeds = memoized((shape: Shape) =>
  [...shape].filter(([, { fallback, needs, eachNeeds, distinct }]) => fallback ?? needs ?? eachNeeds ?? distinct),
);

function isUndefined(value: Value): boolean {
  return value.kind === "name" && value.name === "undefined";
}

function mayBeFunction(value: Value): boolean {
  return !isStatic(value) && !isUndefined(value);
}
