import type { FileSystem } from "../base/file-system";
import { ancestors } from "../base/paths";
import type { FileId } from "../base/text-file";
import { rememberingListings } from "../workspace/listings";
import type { Mentions } from "../workspace/mentions";
import type { Bounds } from "../workspace/search-area";
import type { Summary } from "../workspace/summary";
import { WorkspaceFiles } from "../workspace/workspace-files";

export { repositoryAround } from "../workspace/git-ignore";
export type { Bounds } from "../workspace/search-area";
export type { Remark, ReportedProblem, SourceLine, Summary } from "../workspace/summary";

/** Enough that neighbouring projects parse what they share once. Keeping all would cost about 1 MB for each project. */
const MOST_KEPT_PATHS = 1000;

/** What an earlier run found out, as far as it still holds. */
export interface EarlierRun {
  /** Files are to be read through this, so that it knows which text a result came from. */
  readonly fs: FileSystem;
  mentionsOf(id: FileId): Mentions | undefined;
  recall(start: FileId, files: WorkspaceFiles): Summary | undefined;
  remember(summary: Summary, files: WorkspaceFiles): void;
}

export interface SingleCheck {
  readonly bounds: Bounds;
  readonly withFixes: boolean;
}

/** Checks all that is within the bounds, once. The rules and the parser are loaded only if something is not recalled. */
export async function checkOnce(
  fs: FileSystem,
  { bounds, withFixes }: SingleCheck,
  earlier?: EarlierRun,
): Promise<Summary[]> {
  const files = new WorkspaceFiles(rememberingListings(earlier?.fs ?? fs), {
    mentionsOf: earlier?.mentionsOf.bind(earlier),
  });
  files.setBounds(bounds);
  const roots = new Set(bounds.roots);
  const starts = new Set<FileId>();
  for (const root of roots) {
    if (ancestors(root).some((folder) => roots.has(folder))) continue;
    for (const id of [...files.discovery.scan(root)].flat()) if (files.mentions(id)?.isStart) starts.add(id);
  }

  async function analysed(start: FileId): Promise<Summary> {
    const { summaryAt } = await import("../workspace/summary");
    await files.store.loadParser();
    const summary = summaryAt(files, start, withFixes);
    earlier?.remember(summary, files);
    files.store.keepRecent(summary.reads, MOST_KEPT_PATHS);
    return summary;
  }

  const summaries: Summary[] = [];
  for (const start of starts) {
    const summary = earlier?.recall(start, files) ?? (await analysed(start));
    for (const id of summary.registered) if (!files.discovery.isExcluded(id)) starts.add(id);
    summaries.push(summary);
  }
  return summaries;
}
