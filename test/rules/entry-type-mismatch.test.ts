import { fixes, reports } from "../support/rule-cases";
import { bot, manifest, registered, single } from "../support/sources";

reports("entry-type-mismatch", {
  "a bot that is listed as a workflow": registered(bot(""), {
    "steamharness.json": manifest({}, { type: "⟦workflow⟧" }),
  }),
  "which may be one that it only imports": [
    registered(`import "./chat";\n${single()}`, {
      "chat.ts": bot(""),
      "steamharness.json": manifest({}, { type: "⟦workflow⟧" }),
    }),
    'reach the "bot" in "chat.ts"',
  ],
  "of two executors the first counts": registered(`import "./talk";\n${single()}`, { "talk.ts": bot("") }),
});

fixes("entry-type-mismatch", { "the type": [registered(bot("")), 'Change to "bot"', '"type": "bot"'] });
