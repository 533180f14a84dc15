// The fixes for a departure from a shape.

import type { Fix, Problem } from "../base/finding";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { TextFile } from "../base/text-file";
import { insertInto } from "../edits/lists";
import { setFields, unwrapValue } from "../edits/members";
import { literal } from "../edits/style";
import type { Fault, FaultOf } from "../model/fault";
import type { Program } from "../model/program";
import { STRING } from "../sdk/needs";
import { kindOf, type Shape } from "../sdk/shape";
import { hasHiddenMembers, type Member, type ObjectValue } from "../syntax/value";
import { changeKey, changeString, intendedKey, quoteValue, remove } from "./corrections";
import { inlineCode, inlineLiteral } from "./inlining";

/** Without a `program`, the file is JSON. */
export function fixesForFault(fault: Fault, file: TextFile, program?: Program): Pick<Problem, "autofix" | "fixes"> {
  const { object, shape } = fault;
  switch (fault.kind) {
    case "missing": {
      const slip = misspeltKey(object, shape, fault.name);
      return { fixes: () => (slip ? changeKey(file, slip, fault.name) : addChoices(fault, file, program)) };
    }
    case "unreadable":
    case "dropped":
      return program ? writeInPlace(program, fault) : {};
    case "unmet": {
      const { member, value, need } = fault;
      const isOptional =
        member &&
        value === member.value &&
        !need.choices &&
        !shape.get(member.name ?? "")?.required &&
        need.key !== "read";
      return {
        fixes: () => [
          ...(value.kind === "string" && need.choices ? changeString(file, value, need.choices) : []),
          ...(program && member && need === STRING ? quoteValue(program.file, member) : []),
          ...(isOptional ? [remove(file, object, member)] : []),
        ],
      };
    }
    case "unknown-key":
      return {
        fixes: () => [
          ...changeKey(file, fault.member, intendedKey(object, fault.member, shape)),
          remove(file, object, fault.member),
        ],
      };
    case "refused":
      return { fixes: () => (fault.member ? [remove(file, object, fault.member)] : []) };
    default:
      return {};
  }
}

/** The unknown key that was likely meant to be `name`. */
export function misspeltKey(object: ObjectValue, shape: Shape, name: string): Member | undefined {
  return object.members.find(
    (member) => member.name !== undefined && !shape.has(member.name) && intendedKey(object, member, shape) === name,
  );
}

/** Adds a key with a string, to a source or to JSON. */
export function addString(
  file: TextFile,
  program: Program | undefined,
  { object, shape }: Pick<Fault, "object" | "shape">,
  name: string,
  text: string,
): Fix {
  const edits = program
    ? setFields(file, object, shape, { [name]: literal(program.file, text) })
    : insertInto(file, { span: object, entries: object.members }, undefined, [
        `${JSON.stringify(name)}: ${JSON.stringify(text)}`,
      ]);
  // A spread may already supply it. A fix with no edits is not offered.
  return { title: t("Add {0}", `${name}: ${quoted(text)}`), edits: hasHiddenMembers(object) ? [] : edits };
}

function addChoices(fault: FaultOf<"missing">, file: TextFile, program: Program | undefined): Fix[] {
  const choices = fault.need?.choices ?? fault.shape.get(fault.name)?.values ?? [];
  return choices.map((choice) => ({
    ...addString(file, program, fault, fault.name, choice),
    uncertain: choices.length > 1,
  }));
}

function writeInPlace(
  program: Program,
  { member, field, value }: FaultOf<"unreadable" | "dropped">,
): Pick<Problem, "autofix" | "fixes"> {
  const { file } = program;
  const slot = value === member.value ? member : value;
  const kind = kindOf(field);
  if (value.unwrapped && value.kind === kind)
    return { autofix: () => ({ title: t("Remove the wrapper"), edits: unwrapValue(file, value) }) };
  return {
    autofix: () => (kind === "array" || kind === "object" ? undefined : inlineLiteral(program, slot, kind)),
    fixes: async () => [
      ...(await inlineCode(program, slot, (constant) => constant.kind === kind)),
      ...(kind === "string" && slot === member ? quoteValue(file, member) : []),
    ],
  };
}
