import { fixes, reports } from "../support/rule-cases";
import { entry, executor, OPS, withGroups } from "../support/sources";

const form = (title: string, order?: string) => `{ id: "ops", title: ${title}${order ? `, order: ${order}` : ""} }`;

reports("group-conflict", {
  "the most frequent form wins": [
    withGroups(form('"Ops"', "⟦20⟧"), OPS, OPS, OPS),
    'has order 20 here, but order 10 in "e1" and 2 more',
  ],
  "the earliest wins a tie, and titles are exact": withGroups(OPS, form('⟦"Ops "⟧', "10")),
  "the title goes before the order": [
    withGroups(OPS, form('⟦"B"⟧', "1")),
    'title "B" and order 1 here, but title "Ops" and order 10',
  ],
  "no order differs from 0": executor([
    entry({ group: form('"Ops"', "0") }),
    entry({ id: '"b"', raw: `⟦group⟧: ${form('"Ops"')}` }),
  ]),
  "spelling does not matter": withGroups(OPS, "{ order: 0xa, 'title': `Ops`, id: 'ops' }"),
});

fixes("group-conflict", {
  "match the others": [
    withGroups(OPS, form('"B"')),
    'Match the others: title "Ops" and order 10',
    withGroups(OPS, OPS),
  ],
  "make all use this one": [
    withGroups(OPS, OPS, form('"Ops"')),
    "Make all use this one: no order",
    withGroups(form('"Ops"'), form('"Ops"'), form('"Ops"')),
  ],
  "an order goes, and its comment stays": [
    withGroups(form('"Ops"'), form('"Ops"', "/* first */ 1")),
    "Match the others: no order",
    "/* first */",
  ],
});
