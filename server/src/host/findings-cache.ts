// Keeps what `check` found between runs. A result is used again while all that its analysis read has the same content.

import { readFileSync } from "node:fs";
import { cached } from "../base/collections";
import { isIncomplete } from "../base/completeness";
import type { FileSystem } from "../base/file-system";
import { locale } from "../base/messages";
import { isAnalysed } from "../base/paths";
import type { FileId } from "../base/text-file";
import type { EarlierRun, SingleCheck, Summary } from "../ide/single-check";
import { type Mentions, mentionsOnDisk } from "../workspace/mentions";
import type { WorkspaceFiles } from "../workspace/workspace-files";
import { checksumOf } from "./cache-file";
import { CacheFolder } from "./cache-folder";
import { disk, statOf } from "./disk";

/** Some file systems keep times in steps of two seconds. A file that is newer could change again with the same stamp. */
const TIME_STEP_MILLISECONDS = 2500;

/** What was learnt by reading a file. It holds, with no need to read it again, while the file has the same stamp. */
interface KnownFile {
  readonly id: FileId;
  /** Inode, size, and times of modification and of change. Undefined where it cannot be relied on. */
  readonly stamp: readonly number[] | undefined;
  mentions?: Mentions | 0;
  digest?: string;
}

interface Result {
  readonly summary: Summary;
  /** A checksum of the answers to all that the analysis asked. */
  readonly inputs: string;
}

interface Stored {
  readonly files: readonly KnownFile[];
  readonly results: readonly Result[];
}

export class FindingsCache implements EarlierRun {
  readonly fs: FileSystem = {
    ...disk,
    readText: (id) => {
      if (!isAnalysed(id)) return disk.readText(id);
      const known = this.known(id);
      const content = disk.readText(id);
      known.digest = digestOf(content && "text" in content ? `${content.bom} ${content.text}` : "");
      return content;
    },
  };

  private readonly earlierFiles: ReadonlyMap<FileId, KnownFile>;
  private readonly earlierResults: ReadonlyMap<FileId, Result>;
  private readonly files = new Map<FileId, KnownFile>();
  private readonly results: Result[] = [];
  private readonly settledBefore = Date.now() - TIME_STEP_MILLISECONDS;
  private hasNews = false;

  private constructor(
    private readonly folder: CacheFolder,
    private readonly name: string,
  ) {
    const stored: unknown = JSON.parse(folder.read(name)?.toString() ?? "null");
    const { files = [], results = [] } = isStored(stored) ? stored : {};
    this.earlierFiles = new Map(files.map((file) => [file.id, file]));
    this.earlierResults = new Map(results.map((result) => [result.summary.start, result]));
  }

  /** There is one file for each build of this program, version of Node, language and set of options. */
  static async open(check: SingleCheck): Promise<FindingsCache | undefined> {
    const folder = await CacheFolder.open();
    const key = [checksumOf(readFileSync(__filename)).toString("hex"), process.version, locale(), check];
    return folder && new FindingsCache(folder, checksumOf(JSON.stringify(key)).toString("hex"));
  }

  mentionsOf(id: FileId): Mentions | undefined {
    return (this.known(id).mentions ??= mentionsOnDisk(disk, id) ?? 0) || undefined;
  }

  recall(start: FileId, files: WorkspaceFiles): Summary | undefined {
    const result = this.earlierResults.get(start);
    if (!result || result.inputs !== this.inputsOf(result.summary, files)) return undefined;
    this.results.push(result);
    return result.summary;
  }

  remember(summary: Summary, files: WorkspaceFiles): void {
    // What could not be checked is tried again, since the cause may not lie in any file.
    if (summary.problems.some(isIncomplete)) return;
    this.results.push({ summary, inputs: this.inputsOf(summary, files) });
    this.hasNews = true;
  }

  /** Keeps only what this run has used. */
  save(): void {
    if (!this.hasNews) return;
    const stored: Stored = { files: [...this.files.values()].filter(({ stamp }) => stamp), results: this.results };
    this.folder.write(this.name, () => Buffer.from(JSON.stringify(stored)));
  }

  private inputsOf({ reads, searches }: Summary, files: WorkspaceFiles): string {
    const answers = [...reads.map((id) => this.stateOf(id, files)), ...searches.map((search) => files.find(search))];
    return digestOf(JSON.stringify(answers));
  }

  private stateOf(id: FileId, files: WorkspaceFiles): string | undefined {
    const [real, kind] = [files.store.realId(id), files.kindOf(id)];
    // Where a link leads is among the reads too.
    if (real !== id) return real;
    if (kind === "folder" || !isAnalysed(id)) return kind;
    // A path that cannot be reached is reported otherwise than one that is missing.
    if (!kind) return disk.readText(id) && "unreachable";
    const known = this.known(id);
    if (known.digest === undefined) this.fs.readText(id);
    return known.digest;
  }

  private known(id: FileId): KnownFile {
    return cached(this.files, id, () => {
      const stamp = this.stampOf(id);
      const earlier = this.earlierFiles.get(id);
      if (stamp && earlier?.stamp?.every((part, index) => part === stamp[index])) return earlier;
      this.hasNews ||= stamp !== undefined;
      return { id, stamp };
    });
  }

  private stampOf(id: FileId): number[] | undefined {
    const stats = statOf(id);
    if (!stats || stats.ctimeMs > this.settledBefore) return undefined;
    return [stats.ino, stats.size, Math.floor(stats.mtimeMs), Math.floor(stats.ctimeMs)];
  }
}

function digestOf(text: string): string {
  return checksumOf(text).toString("base64");
}

/** The checksum and the name of the file have shown that this very build wrote it. */
function isStored(value: unknown): value is Stored {
  return typeof value === "object" && value !== null;
}
