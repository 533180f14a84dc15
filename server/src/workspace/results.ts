import { cached } from "../base/collections";
import type { Finding } from "../base/finding";
import { byStart } from "../base/span";
import type { FileId } from "../base/text-file";
import type { Analysis } from "./analysis";

/** For each path, the start files whose analyses name it in one of their lists. */
class Users {
  private readonly byPath = new Map<FileId, Set<FileId>>();

  constructor(private readonly listOf: (analysis: Analysis) => Iterable<FileId>) {}

  has(path: FileId): boolean {
    return this.byPath.has(path);
  }

  includes(path: FileId, start: FileId): boolean {
    return this.byPath.get(path)?.has(start) ?? false;
  }

  of(path: FileId): FileId[] {
    return [...(this.byPath.get(path) ?? [])];
  }

  replace(start: FileId, before: Analysis | undefined, after: Analysis | undefined): void {
    const paths = new Set(after ? this.listOf(after) : []);
    for (const path of paths) cached(this.byPath, path, () => new Set<FileId>()).add(start);
    for (const path of before ? this.listOf(before) : []) {
      const users = paths.has(path) ? undefined : this.byPath.get(path);
      if (users?.delete(start) && users.size === 0) this.byPath.delete(path);
    }
  }
}

/** The analysis of each start file, and what each depends on. */
export class Results {
  readonly byStart = new Map<FileId, Analysis>();
  readonly readers = new Users(({ reads }) => reads);
  readonly searchers = new Users(({ searches }) => searches.map(({ root }) => root));
  readonly registrars = new Users(({ registered }) => registered);
  private readonly reporters = new Users(({ findingsByFile }) => findingsByFile.keys());

  replace(start: FileId, after: Analysis | undefined): void {
    const before = this.byStart.get(start);
    for (const users of [this.readers, this.searchers, this.registrars, this.reporters])
      users.replace(start, before, after);
    if (after) this.byStart.set(start, after);
    else this.byStart.delete(start);
  }

  /** In order of position, and each once, however many projects share the file. */
  findingsIn(id: FileId): Finding[] {
    const reported = this.reporters.of(id).flatMap((start) => this.byStart.get(start)?.findingsByFile.get(id) ?? []);
    const distinct = new Map(reported.map((finding) => [`${finding.span.start} ${finding.message}`, finding]));
    return [...distinct.values()].toSorted((a, b) => byStart(a.span, b.span));
  }
}
