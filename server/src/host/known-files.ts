import type { FileId } from "../base/text-file";
import type { Mentions } from "../workspace/mentions";
import { disk } from "./disk";

/** A stamp is a file's inode, size, and times of modification and of change. */
const STAMP_LENGTH = 4;
const NO_STAMP = [-1, -1, -1, -1];

/** One row for each file, in columns, since an object for each of ten thousand files is slow to read and to collect. */
export interface FileTable {
  readonly ids: FileId[];
  readonly stamps: number[];
  /** Null where it was not searched, and false where nothing was found. */
  readonly mentions: (Mentions | false | null)[];
  readonly digests: (string | null)[];
}

/** What was learnt by reading files. It holds, with no need to read one again, while that has the same stamp. */
export class KnownFiles {
  /** Whether the table has a stamp that is worth saving. */
  hasNews = false;
  private readonly rows = new Map<FileId, number>();
  /** For each row, whether this run has compared its stamp with the file's. */
  private readonly isCurrent: boolean[];

  constructor(private readonly table: FileTable = { ids: [], stamps: [], mentions: [], digests: [] }) {
    table.ids.forEach((id, row) => this.rows.set(id, row));
    this.isCurrent = table.ids.map(() => false);
  }

  mentionsOf(id: FileId, search: (id: FileId) => Mentions | undefined): Mentions | undefined {
    const row = this.rowOf(id);
    return (this.table.mentions[row] ??= search(id) ?? false) || undefined;
  }

  digestOf(id: FileId): string | undefined {
    return this.table.digests[this.rowOf(id)] ?? undefined;
  }

  setDigest(id: FileId, digest: string): void {
    this.table.digests[this.rowOf(id)] = digest;
  }

  /** The rows that this run has used. */
  current(): FileTable {
    const { ids, stamps, mentions, digests } = this.table;
    const isKept = (_: unknown, row: number): boolean => this.isCurrent[row] === true;
    return {
      ids: ids.filter(isKept),
      stamps: stamps.filter((part, at) => isKept(part, Math.floor(at / STAMP_LENGTH))),
      mentions: mentions.filter(isKept),
      digests: digests.filter(isKept),
    };
  }

  /** A row whose stamp no longer fits is emptied. */
  private rowOf(id: FileId): number {
    const { ids, stamps, mentions, digests } = this.table;
    let row = this.rows.get(id);
    if (row === undefined) this.rows.set(id, (row = ids.push(id) - 1));
    if (this.isCurrent[row]) return row;
    this.isCurrent[row] = true;

    const stamp = disk.stampOf(id);
    const start = row * STAMP_LENGTH;
    if (stamp?.every((part, at) => part === stamps[start + at])) return row;
    stamps.splice(start, STAMP_LENGTH, ...(stamp ?? NO_STAMP));
    mentions[row] = digests[row] = null;
    this.hasNews ||= stamp !== undefined;
    return row;
  }
}
