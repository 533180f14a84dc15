import { cached } from "./collections";
import { ancestors, folded } from "./paths";
import type { FileId } from "./text-file";

/** A map that finds its keys below a folder without looking at the others, since any changed path may be a folder. */
export class PathMap<V> extends Map<FileId, V> {
  /** Made when it is first asked for, which a single check never does. */
  private byPlace: Map<string, Set<FileId>> | undefined;

  /** The keys at and below `path`, in any letter case, since the file system may ignore it. */
  keysAt(path: FileId): FileId[] {
    if (this.size === 0) return [];
    if (!this.byPlace) {
      this.byPlace = new Map();
      for (const id of this.keys()) this.index(id);
    }
    return [...(this.byPlace.get(folded(path)) ?? [])];
  }

  override set(id: FileId, value: V): this {
    if (!this.has(id)) this.index(id);
    return super.set(id, value);
  }

  override delete(id: FileId): boolean {
    if (this.byPlace) {
      for (const place of placesOf(id)) {
        const ids = this.byPlace.get(place);
        if (ids?.delete(id) && ids.size === 0) this.byPlace.delete(place);
      }
    }
    return super.delete(id);
  }

  override clear(): void {
    this.byPlace = undefined;
    super.clear();
  }

  private index(id: FileId): void {
    if (this.byPlace) for (const place of placesOf(id)) cached(this.byPlace, place, () => new Set<FileId>()).add(id);
  }
}

function placesOf(id: FileId): string[] {
  const path = folded(id);
  return [path, ...ancestors(path)];
}
