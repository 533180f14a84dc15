// Keeps what `check` found between runs. A result is used again while all that its analysis read has the same content.

import { readFileSync } from "node:fs";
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
import { disk } from "./disk";
import { type FileTable, KnownFiles } from "./known-files";

interface Result {
  readonly summary: Summary;
  /** A checksum of the answers to all that the analysis asked. */
  readonly inputs: string;
}

interface Stored {
  readonly files: FileTable;
  readonly results: readonly Result[];
}

export class FindingsCache implements EarlierRun {
  readonly fs: FileSystem = {
    ...disk,
    readText: (id) => {
      const content = disk.readText(id);
      if (isAnalysed(id))
        this.files.setDigest(id, digestOf(content && "text" in content ? `${content.bom} ${content.text}` : ""));
      return content;
    },
  };

  private readonly files: KnownFiles;
  private readonly earlierResults: ReadonlyMap<FileId, Result>;
  private readonly results: Result[] = [];
  private hasNews = false;

  private constructor(
    private readonly folder: CacheFolder,
    private readonly name: string,
  ) {
    const stored: unknown = JSON.parse(folder.read(name)?.toString() ?? "null");
    const { files, results = [] } = isStored(stored) ? stored : {};
    this.files = new KnownFiles(files);
    this.earlierResults = new Map(results.map((result) => [result.summary.start, result]));
  }

  /** There is one file for each build of this program, version of Node, language and set of options. */
  static async open(check: SingleCheck): Promise<FindingsCache | undefined> {
    const folder = await CacheFolder.open();
    const key = [checksumOf(readFileSync(__filename)).toString("hex"), process.version, locale(), check];
    return folder && new FindingsCache(folder, checksumOf(JSON.stringify(key)).toString("hex"));
  }

  mentionsOf(id: FileId): Mentions | undefined {
    return this.files.mentionsOf(id, (file) => mentionsOnDisk(disk, file));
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
    if (!this.hasNews && !this.files.hasNews) return;
    const stored: Stored = { files: this.files.current(), results: this.results };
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
    if (this.files.digestOf(id) === undefined) this.fs.readText(id);
    return this.files.digestOf(id);
  }
}

function digestOf(text: string): string {
  return checksumOf(text).toString("base64");
}

/** The checksum and the name of the file have shown that this very build wrote it. */
function isStored(value: unknown): value is Stored {
  return typeof value === "object" && value !== null;
}
