import { fixes, reports } from "../support/rule-cases";
import { OPS, withGroups } from "../support/sources";

reports("group-member-invalid", {
  "a spread, after which nothing is missing": withGroups("{ ⟦...base⟧ }"),
  "a method, a computed key and a repeat": withGroups(
    '{ id: "a", ⟦title() {}⟧ }',
    '{ id: "b", title: "B", ⟦["order"]: 1⟧, ⟦id: "c"⟧ }',
  ),
  "such a group conflicts with nothing": withGroups(OPS, '{ id: "ops", title: "Other", ⟦icon: 1⟧ }'),
});

fixes("group-member-invalid", {
  "a spread": [
    `const G = { id: "ops", title: "Ops", order: 1 };\n${withGroups("{ ...G, /* last */ order: 10 }")}`,
    "Inline ...G",
    OPS,
  ],
  "the spelling": [withGroups('{ id: "ops", title: "Ops", oder: 10 }'), 'Change to "order"', OPS],
  removal: [withGroups('{ id: "ops", icon: 1, title: "Ops", order: 10 }'), "Remove icon", OPS],
});
