import type { Problem } from "../base/finding";
import { t } from "../base/messages";
import { folderOf, relativePath } from "../base/paths";
import { quoted } from "../base/plain-text";
import { changeString } from "../fixes/corrections";
import { analyzedWorkflowsOf, asSought } from "../model/workflows";
import { resolveName } from "../resolve/bindings";
import { type Import, importOf } from "../resolve/modules";
import { narrowCandidatesFor } from "../resolve/specifiers";
import type { SourceFile } from "../syntax/file";
import type { Rule } from "./rule";

export const importNotFollowed: Rule = {
  code: "import-not-followed",
  severity: "error",
  summary: () =>
    t(
      "On the way to an entrypoint's workflow, SteamHarness finds fewer files than TypeScript does: the path as written, then with .ts, then with /index.ts.",
    ),

  *program(program) {
    const { file, files, modules, reached, registered } = program;
    if (!registered) return;
    const missed: { importer: SourceFile; specifier: string; target: SourceFile }[] = [];
    const analyzed = new Set(reached);
    const narrow = modules.narrowed((importer, specifier, target) => {
      const isFound =
        analyzed.has(target) &&
        narrowCandidatesFor(importer.id, specifier).some((id) => id === target.id || files.realPath(id) === target.id);
      if (!isFound) missed.push({ importer, specifier, target });
      return isFound;
    });
    const lost = new Set(
      analyzedWorkflowsOf(program)
        .filter(({ reference }) => resolveName(narrow, file, asSought(program, reference)).kind !== "found")
        .map((workflow) => workflow.file),
    );
    for (const { importer, specifier, target } of lost.size > 0 ? missed : []) {
      const link = importOf(importer, specifier);
      const leadsThere =
        lost.has(target) || modules.reachedFrom(target).some((other) => other.kind === "source" && lost.has(other));
      if (link && leadsThere) yield explain(link, target, analyzed.has(target));
    }
  },
};

function explain(link: Import, target: SourceFile, isAnalyzed: boolean): Problem {
  const { file, specifier } = link;
  if (!isAnalyzed) {
    return {
      file,
      span: link,
      message: t(
        "SteamHarness takes {0} for the .d.ts beside it, and so finds no workflow there. Remove the .d.ts.",
        quoted(specifier),
      ),
    };
  }
  const path = relativePath(folderOf(file.id), target.id).replace(/\.ts$/, ".js");
  const better = path.startsWith("../") ? path : `./${path}`;
  return {
    file,
    span: link,
    message: t(
      "SteamHarness does not find {0} when it looks for an entrypoint's workflow. Write {1}.",
      quoted(specifier),
      quoted(better),
    ),
    fixes: () => changeString(file, { ...link, kind: "string", text: specifier }, [better]),
  };
}
