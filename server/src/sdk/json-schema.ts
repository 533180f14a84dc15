import type { Json, JsonObject } from "../base/json";
import { t } from "../base/messages";
import { CHILD_MANIFEST, ROOT_MANIFEST } from "./manifest";
import { type Field, kindOf, type LiteralKind, type Shape } from "./shape";

/**
 * Completion and hover for `steamharness.json`, in the current language. It asserts nothing, not even a type: the rules
 * report every fault, and an editor that validated too would report each one twice.
 */
export function manifestSchema(): JsonObject {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    if: { anyOf: [{ required: ["type"] }, { required: ["entry"] }], not: { required: ["entries"] } },
    // oxlint-disable-next-line unicorn/no-thenable -- A keyword of JSON Schema.
    then: objectSchema(CHILD_MANIFEST),
    else: objectSchema(ROOT_MANIFEST),
  };
}

function objectSchema(shape: Shape): JsonObject {
  const fields = [shape, ...(shape.cases?.shapes.values() ?? [])]
    .flatMap((each) => [...each])
    .filter(([, { unwanted }]) => !unwanted);
  return { properties: Object.fromEntries(fields.map(([name, field]) => [name, fieldSchema(field)])) };
}

const EMPTY: Readonly<Record<LiteralKind, readonly Json[]>> = {
  string: ["$1"],
  number: [1],
  boolean: [true, false],
  array: [[]],
  object: [{}],
};

function fieldSchema(field: Field): JsonObject {
  const { describe, values, shape, needs = [] } = field;
  const kind = kindOf(field);
  const inner = shape && objectSchema(shape);
  return {
    description: [describe(), ...needs.map((need) => t("It must be {0}.", need.describe()))].join(" "),
    defaultSnippets: (values ?? (kind ? EMPTY[kind] : [])).map((body) => ({ body })),
    ...(kind === "array" ? { items: inner } : inner),
  };
}
