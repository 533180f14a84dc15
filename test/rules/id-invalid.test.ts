import { fixes, reports } from "../support/rule-cases";
import { entry, executor, withGroups } from "../support/sources";

reports("id-invalid", {
  "case, a leading digit, nothing, and a line end": executor([
    entry(),
    ...['"Main"', '"1st"', '""', '"a\\n"'].map((id) => entry({ id: `⟦${id}⟧` })),
  ]),
  "the length": [
    executor([entry(), entry({ id: `"${"a".repeat(64)}"` }), entry({ id: `⟦"${"a".repeat(65)}"⟧` })]),
    "65 characters",
  ],
  "a group's id is free": withGroups('{ id: "业务 Ops", title: "Ops" }'),
});

fixes("id-invalid", {
  "the default follows": [
    executor([entry({ id: '"sendMail"' })], { defaultEntrypoint: '"sendMail"' }),
    'Change to "send-mail"',
    'defaultEntrypoint: "send-mail"',
  ],
  "a taken id is avoided": [executor([entry(), entry({ id: '"MAIN"' })]), 'Change to "main-2"', '"main-2"'],
  "no Latin letter": [executor([entry(), entry({ id: '"校验"' })]), 'Change to "entrypoint"', '"entrypoint"'],
});
