import type { Finding } from "../base/finding";
import { baseName, folderOf, isWithin } from "../base/paths";
import { byPlace, type FileId } from "../base/text-file";
import type { Program } from "../model/program";
import type { Files } from "../resolve/files";
import { type Analysis, analyse, type CheckedProject, projectsOf } from "./analysis";
import { Discovery, type DiskObserver, isAtOrBelow } from "./discovery";
import { GIT_IGNORE } from "./git-ignore";
import { type Mentions, mentionsIn } from "./mentions";
import { Results } from "./results";
import { type Bounds, innermostFolder } from "./search-area";
import { differsFromDisk, FileStore, type OpenBuffer } from "./store";

/** Keeps the analyses of all projects up to date. Changes only queue work; the front end says when it is done. */
export class Workspace {
  private readonly store: FileStore;
  private readonly discovery: Discovery;
  private readonly results = new Results();
  private bounds: Bounds = { folders: [], roots: [], exclude: [] };

  /** Seeds that an edit made stale. They go before all else. */
  private readonly edited = new Set<FileId>();
  private readonly scans: Generator<FileId | undefined, void>[] = [];
  private readonly stale = new Set<FileId>();
  private readonly touched = new Set<FileId>();

  private readonly files: Files = {
    read: (id) => this.store.read(id),
    exists: (id) => this.store.exists(id),
    kindOf: (id) => this.store.kindOf(id),
    realPath: (id) => this.store.realPath(id),
    fallbackRoot: (id) => innermostFolder(this.bounds.folders, id) ?? folderOf(id),
    workflowSources: (root) =>
      [...new Set([...this.discovery.found.keys(), ...this.store.buffers.keys()])]
        .filter((id) => isWithin(root, id) && this.mentions(id)?.project)
        .toSorted()
        .map((id) => this.store.read(id))
        .filter((file) => file?.kind === "source"),
  };

  constructor(observer: DiskObserver = {}) {
    this.store = new FileStore(observer);
    this.discovery = new Discovery(observer);
  }

  /** Looks at everything again. */
  setBounds(bounds: Bounds): void {
    const everywhere = [...this.bounds.roots, ...bounds.roots, ...this.store.known()];
    this.bounds = bounds;
    for (const seed of this.results.bySeed.keys()) this.stale.add(seed);
    this.diskChanged(everywhere);
  }

  setBuffer(buffer: OpenBuffer): void {
    this.store.buffers.set(buffer.id, buffer);
    this.invalidate(buffer.id, this.edited);
    this.edited.add(buffer.id);
  }

  closeBuffer(id: FileId): void {
    this.store.buffers.delete(id);
    this.stale.add(id);
    this.diskChanged([id]);
  }

  diskChanged(ids: readonly FileId[]): void {
    const paths = new Set(ids.map((id) => (baseName(id) === GIT_IGNORE ? folderOf(id) : id)));
    // Any of these may have been a folder with an ignore file in it.
    this.discovery.setBounds(this.bounds);
    this.scans.push(this.discovery.scan(paths));
    for (const id of new Set([...this.store.known(), ...this.store.buffers.keys()])) {
      if (!isAtOrBelow(paths, id)) continue;
      if (this.store.buffers.has(id)) this.stale.add(id);
      else this.invalidate(id, this.stale);
    }
  }

  get busy(): boolean {
    return this.edited.size + this.scans.length + this.stale.size > 0;
  }

  /** Brings up to date all that an edit has touched, without waiting for a scan. False if there was no edit. */
  async catchUp(): Promise<boolean> {
    const hadEdits = this.edited.size > 0;
    for (const seed of this.edited) await this.refresh(seed);
    return hadEdits;
  }

  /** Scans and checks what changed on disk, until nothing is left or `goOn` says no. */
  async work(goOn: () => boolean = () => true): Promise<void> {
    for (let scan = this.scans[0]; scan && goOn(); scan = this.scans[0]) {
      const { done, value } = scan.next();
      if (done) this.scans.shift();
      else if (value !== undefined) this.stale.add(value);
    }
    for (const seed of this.stale) {
      if (!goOn()) return;
      await this.refresh(seed);
    }
  }

  /** The files whose findings or projects may have changed since the last call, and are up to date now. */
  takeTouched(): FileId[] {
    const isPending = (seed: FileId): boolean => this.edited.has(seed) || this.stale.has(seed);
    const settled = [...this.touched].filter((id) => !this.results.seedsReading(id).some(isPending));
    for (const id of settled) this.touched.delete(id);
    return settled;
  }

  /** Brings up to date all that reads `id`, so that a request about it sees the current text. */
  async settle(id: FileId): Promise<void> {
    await this.catchUp();
    // An edit of a closed file carries no version, so it must not rest on an event that may be late.
    const editable = this.programsReading(id).flatMap(({ file, entries }) => [
      file,
      ...entries.flatMap(({ body }) => body?.manifest ?? []),
    ]);
    const outdated = editable.filter(differsFromDisk);
    if (outdated.length > 0) this.diskChanged(outdated.map((file) => file.id));
    for (const seed of this.results.seedsReading(id)) if (this.stale.has(seed)) await this.refresh(seed);
  }

  findingsIn(id: FileId): Finding[] {
    return this.results.findingsIn(id);
  }

  /** A project's own findings and those of its manifests: all that could stop it from running. */
  obstaclesTo({ program, findings }: CheckedProject): Finding[] {
    const manifests = new Set(program.entries.flatMap(({ body }) => body?.manifest.id ?? []));
    return [...findings, ...[...manifests].flatMap((id) => this.findingsIn(id))].toSorted(byPlace);
  }

  analyses(): Analysis[] {
    return [...this.results.bySeed.values()];
  }

  projects(): CheckedProject[] {
    return this.analyses().flatMap(projectsOf);
  }

  projectsIn(id: FileId): CheckedProject[] {
    const analysis = this.results.bySeed.get(id);
    return analysis ? projectsOf(analysis) : [];
  }

  programIn(id: FileId): Program | undefined {
    return this.results.bySeed.get(id)?.program;
  }

  programsReading(id: FileId): Program[] {
    return this.results.seedsReading(id).flatMap((seed) => this.programIn(seed) ?? []);
  }

  /** A file that some analysis has read. */
  loaded(id: FileId): ReturnType<Files["read"]> {
    return this.results.seedsReading(id).length > 0 ? this.store.read(id) : undefined;
  }

  private mentions(id: FileId): Mentions | undefined {
    const buffer = this.store.buffers.get(id);
    if (!buffer) return this.discovery.found.get(id);
    return this.discovery.welcomes(id) ? mentionsIn(id, buffer.text) : undefined;
  }

  private isRegistered(id: FileId): boolean {
    return this.analyses().some(({ registered }) => registered?.includes(id)) && !this.discovery.excludes(id);
  }

  private invalidate(id: FileId, queue: Set<FileId>): void {
    const readers = this.results.seedsReading(id);
    if (readers.length > 0) this.store.invalidate(id);
    else this.store.evict(id);
    for (const seed of readers) queue.add(seed);
  }

  private async refresh(seed: FileId): Promise<void> {
    const isSeed = this.mentions(seed)?.seed === true || this.isRegistered(seed);
    if (isSeed) await this.store.loadParser();
    this.edited.delete(seed);
    this.stale.delete(seed);
    const before = this.results.bySeed.get(seed);
    const after = isSeed ? analyse(this.files, seed) : undefined;
    for (const id of [...(before?.registered ?? []), ...(after?.registered ?? [])]) if (id !== seed) this.stale.add(id);
    for (const id of this.results.replace(seed, after)) {
      // Completion reads these again and again, whether or not anything imports them yet.
      if (!this.discovery.found.get(id)?.project) this.store.evict(id);
    }
    for (const id of [seed, ...(before?.findingsByFile.keys() ?? []), ...(after?.findingsByFile.keys() ?? [])])
      this.touched.add(id);
  }
}
