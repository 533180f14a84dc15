import { present } from "../base/collections";
import { listed, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { completeIdsOf, entrypointsById } from "../model/definitions";
import { entryCallsIn, isCallable, siblingsOf } from "../model/entry-calls";
import { sourcesOf } from "../model/entry-code";
import { executorOf } from "../model/program";
import { ENTRY_TOOL_PREFIX } from "../sdk/api";
import type { Rule } from "./rule";

export const entrypointReference: Rule = {
  code: "entrypoint-reference",
  severity: "warning",
  summary: () =>
    t(
      "A call of another entry, and a tool that gates one, must name a workflow entry of the same manifest and one of its entrypoints. SteamHarness finds out only when it runs.",
    ),

  *program(program) {
    const calls =
      program.analyzedFor.length > 0
        ? sourcesOf(program)
            .flatMap(entryCallsIn)
            .filter(({ isSure }) => isSure)
        : [];
    const siblings = calls.length > 0 ? siblingsOf(program) : undefined;
    if (!siblings) return;
    const callable = present(siblings.filter(isCallable).map(({ id }) => id));
    for (const { file, entry: named, id, prefix } of calls) {
      const entry = siblings.find((sibling) => sibling.id === named.text);
      if (!entry || !isCallable(entry)) {
        const cause = entry
          ? t("The entry {0} is no workflow, so it has no entrypoints.", quoted(named.text))
          : t("The manifest has no entry {0}.", quoted(named.text));
        const written = (choice: string): string =>
          prefix === undefined ? choice : `${ENTRY_TOOL_PREFIX}${choice}:${id?.text}`;
        yield {
          file,
          span: named,
          message: callable.length > 0 ? t("{0} Use one of {1}.", cause, listed(callable, quoted)) : cause,
          fixes: () => changeString(file, { ...named, text: written(named.text) }, callable.map(written)),
        };
        continue;
      }
      const executor = id && executorOf(program.files, entry);
      const ids = executor && completeIdsOf(executor);
      if (!ids || entrypointsById(executor).has(id.text)) continue;
      const written = (choice: string): string => (prefix ?? "") + choice;
      yield {
        file,
        span: id,
        message: t(
          "The entry {0} has no entrypoint {1}. Use one of {2}.",
          quoted(named.text),
          quoted(id.text),
          listed(ids, quoted),
        ),
        fixes: () => changeString(file, { ...id, text: written(id.text) }, ids.map(written)),
      };
    }
  },
};
