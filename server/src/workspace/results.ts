import { cached } from "../base/collections";
import type { Finding } from "../base/finding";
import { byStart } from "../base/span";
import type { FileId } from "../base/text-file";
import type { Analysis } from "./analysis";

/** The analysis of each seed, and who depends on whom. */
export class Results {
  readonly bySeed = new Map<FileId, Analysis>();
  private readonly readers = new Map<FileId, Set<FileId>>();

  seedsReading(id: FileId): FileId[] {
    return [...(this.readers.get(id) ?? [])];
  }

  /** Returns the files that nothing reads any more. */
  replace(seed: FileId, analysis: Analysis | undefined): FileId[] {
    const before = this.bySeed.get(seed)?.reads ?? [];
    for (const id of before) this.readers.get(id)?.delete(seed);
    for (const id of analysis?.reads ?? []) cached(this.readers, id, () => new Set<FileId>()).add(seed);
    if (analysis) this.bySeed.set(seed, analysis);
    else this.bySeed.delete(seed);
    const unread = before.filter((id) => this.readers.get(id)?.size === 0);
    for (const id of unread) this.readers.delete(id);
    return unread;
  }

  /** In order of position, and each once, however many projects share the file. */
  findingsIn(id: FileId): Finding[] {
    const reported = this.seedsReading(id).flatMap((seed) => this.bySeed.get(seed)?.findingsByFile.get(id) ?? []);
    const distinct = new Map(reported.map((finding) => [`${finding.span.start} ${finding.message}`, finding]));
    return [...distinct.values()].toSorted((a, b) => byStart(a.span, b.span));
  }
}
