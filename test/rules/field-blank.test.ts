import { fixes, reports } from "../support/rule-cases";
import { OPS, single, withGroups } from "../support/sources";

reports("field-blank", {
  "a title, and a group's id and title": single({ title: '⟦"　"⟧', group: '{ id: ⟦""⟧, title: ⟦` `⟧ }' }),
  "a description may be empty": single({ description: '""' }),
});

fixes("field-blank", {
  "a title from the id": [single({ title: "''" }), 'Change to "Main"', "title: 'Main'"],
  "a group's title from its twin": [withGroups(OPS, '{ id: "ops", title: "", order: 10 }'), 'Change to "Ops"', OPS],
});
