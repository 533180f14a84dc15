import type { FileId } from "../base/text-file";
import { obstacleTo } from "../fixes/offers";
import type { Workspace } from "../workspace/workspace";
import { entrypointAt } from "./entrypoint-symbol";
import { groupAt } from "./group-symbol";
import { paramAt } from "./param-symbol";
import type { NameSymbol, Renaming } from "./symbol";

/** The entrypoint, group or parameter that is named at a place, in any file that a project reads. */
export function symbolAt(workspace: Workspace, id: FileId, offset: number): NameSymbol | undefined {
  for (const program of workspace.programsReading(id)) {
    const symbol = entrypointAt(program, id, offset) ?? groupAt(program, id, offset) ?? paramAt(program, id, offset);
    if (symbol) return { ...symbol, rename: async (to) => sparingDamagedFiles(await symbol.rename(to)) };
  }
  return undefined;
}

function sparingDamagedFiles(renaming: Renaming): Renaming {
  const refusal = "refusal" in renaming.outcome ? undefined : obstacleTo(renaming.outcome);
  return refusal === undefined ? renaming : { outcome: { refusal } };
}
