import { present } from "../base/collections";
import type { FileSystem } from "../base/file-system";
import type { Finding } from "../base/finding";
import { ancestors, isManifestPath } from "../base/paths";
import { byPlace, type FileId } from "../base/text-file";
import type { Program } from "../model/program";
import { catalogOf, type CatalogProject } from "../views/catalog";
import { type Analysis, analyse, type CheckedProject, parseAhead, projectsOf } from "./analysis";
import type { OpenBuffer } from "./buffers";
import type { DiscoveryOptions } from "./discovery";
import { Results } from "./results";
import type { Bounds } from "./search-area";
import type { Loaded } from "./store";
import { WorkspaceFiles } from "./workspace-files";

/**
 * Keeps the analyses of all projects up to date. Changes only queue work; the front end says when it is done.
 * It takes and gives real ids.
 */
export class Workspace {
  private readonly files: WorkspaceFiles;
  private readonly results = new Results();

  /** Start files that an edit has outdated. They go before all else. */
  private readonly edited = new Set<FileId>();
  private readonly unscanned = new Set<FileId>();
  /** Files that a change on disk has outdated, or that may have become or ceased to be start files. */
  private readonly stale = new Set<FileId>();
  /** Where `work` left off. */
  private steps: Generator<FileId | undefined, void> | undefined;
  private readonly touched = new Set<FileId>();

  constructor(fs: FileSystem, options: DiscoveryOptions = {}) {
    this.files = new WorkspaceFiles(fs, options);
  }

  /** Looks at everything again. */
  setBounds(bounds: Bounds): void {
    const { files } = this;
    for (const root of [...files.bounds.roots, ...bounds.roots]) this.unscanned.add(root);
    files.setBounds(bounds);
    for (const id of files.buffers.ids()) this.recheckBuffer(id);
    for (const id of files.store.ids()) this.invalidate(id, this.stale);
  }

  setBuffer(buffer: OpenBuffer): void {
    this.files.buffers.set(buffer);
    this.invalidateAt(buffer.id, this.edited);
    this.edited.add(buffer.id);
  }

  /** The editor says that the buffer holds no unsaved work. */
  bufferSaved(id: FileId): void {
    const { buffers } = this.files;
    const before = buffers.get(id);
    buffers.markSaved(id);
    if (buffers.get(id) !== before || isManifestPath(id)) this.diskChanged([id]);
  }

  closeBuffer(id: FileId): void {
    this.files.buffers.close(id);
    this.stale.add(id);
    this.diskChanged([id]);
  }

  /** Any of these may be a folder, whose files get no event of their own. */
  diskChanged(ids: readonly FileId[]): void {
    for (const path of new Set(ids.flatMap((id) => this.files.discovery.affectedBy(id)))) {
      this.unscanned.add(path);
      for (const id of this.files.buffers.idsAt(path)) this.recheckBuffer(id);
      this.invalidateAt(path, this.stale);
    }
  }

  get busy(): boolean {
    return this.steps !== undefined || this.edited.size + this.unscanned.size + this.stale.size > 0;
  }

  /** Brings up to date all that an edit has touched, without waiting for a scan. False if there was no edit. */
  async catchUp(): Promise<boolean> {
    const hadEdits = this.edited.size > 0;
    for (const start of this.edited) await this.refresh(start);
    return hadEdits;
  }

  /** Scans and checks what changed on disk, until nothing is left or `goOn` says no. */
  async work(goOn: () => boolean = () => true): Promise<void> {
    do {
      const { done, value: start } = (this.steps ??= this.stepsOfWork()).next();
      if (done) this.steps = undefined;
      else if (start !== undefined) await this.refresh(start);
    } while (this.steps && goOn());
  }

  /** The files whose findings or projects may have changed since the last call, and are up to date now. */
  takeTouched(): FileId[] {
    const isPending = (start: FileId): boolean => this.edited.has(start) || this.stale.has(start);
    const settled = [...this.touched].filter((id) => !this.results.readers.of(id).some(isPending));
    for (const id of settled) this.touched.delete(id);
    return settled;
  }

  /** Brings up to date all that reads `id`, so that a request about it sees the current text. */
  async settle(id: FileId, withImports = false): Promise<void> {
    await this.catchUp();
    // An edit of a closed file carries no version, so it must not rest on an event that may be late.
    const editable = this.programsReading(id).flatMap(({ file, reached, entries }) => [
      ...(withImports ? reached.filter(({ kind }) => kind === "source") : [file]),
      ...entries.flatMap(({ body }) => body?.manifest ?? []),
    ]);
    this.diskChanged(
      [...new Set(editable)].filter((file) => this.files.store.differsFromDisk(file)).map((file) => file.id),
    );
    for (const start of this.results.readers.of(id)) if (this.stale.has(start)) await this.refresh(start);
  }

  findingsIn(id: FileId): Finding[] {
    return this.results.findingsIn(id);
  }

  /** A project's own findings and those of its manifests: all that could stop it from running. */
  obstaclesTo({ program, findings }: CheckedProject): Finding[] {
    const manifests = new Set(program.entries.flatMap(({ body }) => body?.manifest.id ?? []));
    return [...findings, ...[...manifests].flatMap((id) => this.findingsIn(id))].toSorted(byPlace);
  }

  catalogOf(project: CheckedProject): CatalogProject {
    return catalogOf(project, this.obstaclesTo(project));
  }

  /** The files that a manifest registers. Nothing for any other file. */
  registeredBy(id: FileId): readonly FileId[] {
    return this.results.byStart.get(id)?.registered ?? [];
  }

  analyses(): Analysis[] {
    return [...this.results.byStart.values()];
  }

  projects(): CheckedProject[] {
    return this.analyses().flatMap(projectsOf);
  }

  projectsIn(id: FileId): CheckedProject[] {
    const analysis = this.results.byStart.get(id);
    return analysis ? projectsOf(analysis) : [];
  }

  programIn(id: FileId): Program | undefined {
    return this.results.byStart.get(id)?.program;
  }

  programsReading(id: FileId): Program[] {
    return this.results.readers.of(id).flatMap((start) => this.programIn(start) ?? []);
  }

  buffer(id: FileId): OpenBuffer | undefined {
    return this.files.buffers.get(id);
  }

  /** A file that some analysis has read. */
  loaded(id: FileId): Loaded | undefined {
    return this.results.readers.has(id) ? this.files.read(id) : undefined;
  }

  /** Each step is small: it searches a few files, parses one, or yields a file to refresh. */
  private *stepsOfWork(): Generator<FileId | undefined, void> {
    while (this.unscanned.size + this.stale.size > 0) {
      yield* this.scanSteps();
      // A manifest's analysis reads its entries, which are parsed in steps if they go first.
      const files = [...this.stale].toSorted((a, b) => Number(isManifestPath(a)) - Number(isManifestPath(b)));
      for (const id of files) {
        yield* this.scanSteps();
        if (this.stale.has(id) && this.files.store.hasParser && this.isStart(id)) yield* parseAhead(this.files, id);
        if (this.stale.has(id)) yield id;
      }
    }
  }

  private *scanSteps(): Generator<undefined, void> {
    for (const path of this.unscanned) {
      this.unscanned.delete(path);
      if (ancestors(path).some((folder) => this.unscanned.has(folder))) continue;
      for (const ids of this.files.discovery.scan(path)) {
        for (const id of ids) this.stale.add(id);
        yield;
      }
    }
  }

  private recheckBuffer(id: FileId): void {
    this.files.buffers.compareWithDisk(id);
    this.stale.add(id);
  }

  private invalidateAt(path: FileId, queue: Set<FileId>): void {
    for (const id of this.files.store.idsAt(path)) this.invalidate(id, queue);
  }

  private invalidate(id: FileId, queue: Set<FileId>): void {
    const readers = this.results.readers.of(id);
    if (readers.length > 0) this.files.store.invalidate(id);
    else this.files.store.evict(id);
    for (const start of readers) queue.add(start);
  }

  private isStart(id: FileId): boolean {
    const { files } = this;
    const isWanted = this.results.registrars.has(id) && !files.discovery.isExcluded(id);
    return (isWanted || files.mentions(id)?.isStart === true) && files.store.realId(id) === id;
  }

  private async refresh(id: FileId): Promise<void> {
    const { files, results } = this;
    if (!files.store.hasParser && this.isStart(id)) await files.store.loadParser();
    this.edited.delete(id);
    this.stale.delete(id);
    const before = results.byStart.get(id);
    const after = this.isStart(id) ? analyse(files, id) : undefined;
    results.replace(id, after);

    this.touched.add(id);
    for (const { findingsByFile, registered, reads } of present([before, after])) {
      for (const file of findingsByFile.keys()) this.touched.add(file);
      for (const file of registered) if (this.isStart(file) !== results.byStart.has(file)) this.stale.add(file);
      for (const file of reads) {
        // Completion reads workflow files again and again, whether or not anything imports them yet.
        if (!results.readers.has(file) && !files.discovery.found.get(file)?.hasWorkflow) files.store.evict(file);
      }
    }
    this.outdateSearchesThatMiss(id);
  }

  private outdateSearchesThatMiss(id: FileId): void {
    const { files, results } = this;
    for (const start of ancestors(id).flatMap((folder) => results.searchers.of(folder))) {
      const wouldFind = results.byStart.get(start)?.searches.some((search) => files.matches(id, search));
      if (wouldFind && !results.readers.includes(id, start)) this.stale.add(start);
    }
  }
}
