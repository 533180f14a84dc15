import { fixes, reports } from "../support/rule-cases";
import { single } from "../support/sources";

reports("field-unknown", {
  "a near miss": [single({ raw: "⟦Params⟧: []" }), 'Did you mean "params"?'],
  "a name that every object has": single({ raw: '⟦constructor⟧: 1, ⟦"__proto__"⟧: 1' }),
  "readOnly and computed keys": single({ readOnly: "true", "[key]": "1" }),
});

fixes("field-unknown", {
  "the spelling": [single({ "'descripton'": '"d"' }), 'Change to "description"', `'description': "d"`],
  removal: [single({ owner: "/* who */ 1" }), "Remove owner", "({}),\n      /* who */ \n"],
});
