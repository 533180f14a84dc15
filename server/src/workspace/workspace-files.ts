import type { FileSystem, PathKind } from "../base/file-system";
import { folderOf, innermostFolder, isManifestPath, isWithin } from "../base/paths";
import type { FileId } from "../base/text-file";
import { Buffers } from "./buffers";
import { Discovery, type DiscoveryOptions } from "./discovery";
import { type Mentions, mentionsIn } from "./mentions";
import type { Bounds } from "./search-area";
import { FileStore, type Loaded } from "./store";

/** Asks for the sources under a folder that have one kind of mention. */
export interface Search {
  readonly root: FileId;
  readonly mention: keyof Mentions;
}

/** Which files there are and what they hold: the disk, with the editor's buffers over it. */
export class WorkspaceFiles {
  readonly buffers: Buffers;
  readonly store: FileStore;
  readonly discovery: Discovery;
  bounds: Bounds = { folders: [], roots: [], exclude: [] };

  constructor(fs: FileSystem, options: DiscoveryOptions = {}) {
    this.buffers = new Buffers(fs);
    this.store = new FileStore(fs, this.buffers, options.onFolderRead);
    this.discovery = new Discovery(fs, options);
  }

  setBounds(bounds: Bounds): void {
    this.bounds = bounds;
    this.discovery.setBounds(bounds);
  }

  read(id: FileId): Loaded | undefined {
    const reason = this.discovery.found.get(id)?.failure;
    return reason === undefined ? this.store.read(id) : { kind: "skipped", id, text: "", reason };
  }

  kindOf(id: FileId): PathKind | undefined {
    return this.store.kindOf(id);
  }

  mentions(id: FileId): Mentions | undefined {
    const buffer = this.buffers.get(id);
    if (!buffer) return this.discovery.found.get(id);
    return this.discovery.coversOpenFile(id) ? mentionsIn(id, buffer.text) : undefined;
  }

  find({ root, mention }: Search): FileId[] {
    return [...new Set([...this.discovery.found.keysAt(root), ...this.buffers.idsAt(root)])]
      .filter((id) => this.matches(id, { root, mention }))
      .toSorted();
  }

  matches(id: FileId, { root, mention }: Search): boolean {
    return isWithin(root, id) && !isManifestPath(id) && this.mentions(id)?.[mention] === true;
  }

  /** The folder from which a file's path is shown. */
  folderAround(id: FileId): FileId {
    return innermostFolder(this.bounds.folders, id) ?? folderOf(id);
  }
}
