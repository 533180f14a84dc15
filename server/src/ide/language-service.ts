import type { FileSystem } from "../base/file-system";
import type { Finding } from "../base/finding";
import type { FileId, TextFile } from "../base/text-file";
import { type CatalogProject, projectKey } from "../views/catalog";
import type { CheckedProject } from "../workspace/analysis";
import { realIdOf } from "../workspace/discovery";
import { summarize, type Summary } from "../workspace/summary";
import { Workspace } from "../workspace/workspace";
import { completionsAt } from "./completion";
import { pageOf } from "./entrypoint-page";
import { hoverAt } from "./hover";
import { structureOf } from "./structure";
import { symbolAt } from "./symbols";

export type { CheckedProject };
export type Inputs = Pick<Workspace, "setBounds" | "setBuffer" | "bufferSaved" | "closeBuffer" | "diskChanged">;
export type Queue = Pick<Workspace, "busy" | "catchUp" | "work" | "settle" | "takeTouched">;

/** All that a front end asks of the engine. Each feature is a function of the workspace, in a file of its own. */
export class LanguageService {
  /** Where to say what has changed. That only queues work. */
  readonly inputs: Inputs;
  /** Where to have the work done. */
  readonly queue: Queue;
  private readonly workspace: Workspace;

  readonly completionsAt = this.feature(completionsAt);
  readonly hoverAt = this.feature(hoverAt);
  readonly symbolAt = this.feature(symbolAt);
  readonly pageOf = this.feature(pageOf);
  readonly structureOf = this.feature(structureOf);

  constructor(
    private readonly fs: FileSystem,
    onFolderRead?: (folder: FileId) => void,
  ) {
    this.inputs = this.queue = this.workspace = new Workspace(fs, { onFolderRead });
  }

  /** The id by which the engine knows the file at this path. */
  realId(path: FileId): FileId {
    return realIdOf(this.fs, path);
  }

  /** A file that some analysis has read. */
  file(id: FileId): TextFile | undefined {
    return this.workspace.loaded(id);
  }

  findingsIn(id: FileId): Finding[] {
    return this.workspace.findingsIn(id);
  }

  summaries(withFixes: boolean): Summary[] {
    return this.workspace.analyses().map((analysis) => summarize(analysis, withFixes));
  }

  projects(): CheckedProject[] {
    return this.workspace.projects();
  }

  projectsIn(id: FileId): CheckedProject[] {
    return this.workspace.projectsIn(id);
  }

  projectByKey(id: FileId, key: string): CheckedProject | undefined {
    return this.projectsIn(id).find((project) => projectKey(project) === key);
  }

  /** The files whose projects look different once these are checked again: a manifest's problems are its projects' too. */
  affectedBy(ids: Iterable<FileId>): Set<FileId> {
    return new Set([...ids].flatMap((id) => [id, ...this.workspace.registeredBy(id)]));
  }

  catalogOf(project: CheckedProject): CatalogProject {
    return this.workspace.catalogOf(project);
  }

  obstaclesTo(project: CheckedProject): Finding[] {
    return this.workspace.obstaclesTo(project);
  }

  private feature<A extends unknown[], R>(answer: (workspace: Workspace, ...args: A) => R): (...args: A) => R {
    return (...args) => answer(this.workspace, ...args);
  }
}
