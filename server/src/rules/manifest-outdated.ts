import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { misspeltKey } from "../fixes/faults";
import { entriesDescribedIn, isCurrent, manifestFaults } from "../model/manifest";
import { OLD_ENTRY_TYPE } from "../sdk/manifest";
import { problemFor } from "./faults";
import type { Rule } from "./rule";

export const manifestOutdated: Rule = {
  code: "manifest-outdated",
  severity: "warning",
  summary: () =>
    t(
      "The current release refuses a manifest key that it does not know, and the type conversation. Another release may accept them.",
    ),

  *manifest(manifest, files) {
    const faults = manifestFaults(files, manifest);
    // A required key that is misspelt is reported once, as missing.
    const slips = new Set(
      faults.map((fault) =>
        fault.kind === "missing" ? misspeltKey(fault.object, fault.shape, fault.name) : undefined,
      ),
    );
    for (const fault of faults) {
      if (fault.kind !== "unknown-key" || slips.has(fault.member)) continue;
      const problem = problemFor(fault, manifest);
      yield { ...problem, message: t("{0} The current release of SteamHarness refuses it.", problem.message) };
    }
    for (const { body } of isCurrent(manifest) ? entriesDescribedIn(files, manifest) : []) {
      if (body?.type?.text !== OLD_ENTRY_TYPE) continue;
      const { type } = body;
      yield {
        span: type,
        message: t(
          "The current release of SteamHarness has bots in place of conversations. When you upgrade, write the executor with defineBot and make this {0}.",
          quoted("bot"),
        ),
        fixes: () => changeString(manifest, type, ["bot"]).map((fix) => ({ ...fix, uncertain: true })),
      };
    }
  },
};
