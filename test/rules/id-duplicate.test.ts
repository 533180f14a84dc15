import { fixes, reports } from "../support/rule-cases";
import { entry, executor, single } from "../support/sources";

reports("id-duplicate", {
  "each later one": executor([entry(), entry({ id: '⟦"main"⟧' }), entry({ id: "⟦`main`⟧" })]),
  "another executor has its own ids": single() + single({}, "").replace("executor =", "other ="),
});

fixes("id-duplicate", {
  "the default stays with the first": [executor([entry(), entry()]), 'Change to "main-2"', 'defaultEntrypoint: "main"'],
});
