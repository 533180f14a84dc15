import { mkdirSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { MEGABYTE } from "../base/limits";
import { readCacheFile, writeCacheFile } from "./cache-file";
import { statOf } from "./disk";

const MOST_FILES = 200;
const MOST_BYTES = 100 * MEGABYTE;

/** Files in the user's cache folder. Past its limits, those that were used longest ago go. */
export class CacheFolder {
  private constructor(private readonly path: string) {}

  /** Undefined where the user has no such folder. */
  static async open(): Promise<CacheFolder | undefined> {
    try {
      const { default: envPaths } = await import("env-paths");
      const path = join(envPaths("entrypoint-lens", { suffix: "" }).cache, "findings");
      // A relative one would be inside the project.
      if (!isAbsolute(path)) return undefined;
      // Findings quote the user's code.
      mkdirSync(path, { recursive: true, mode: 0o700 });
      return new CacheFolder(path);
    } catch {
      return undefined;
    }
  }

  read(name: string): Buffer | undefined {
    const path = join(this.path, name);
    attempt(() => utimesSync(path, new Date(), new Date()));
    return readCacheFile(path);
  }

  write(name: string, make: () => Uint8Array): void {
    writeCacheFile(join(this.path, name), make);
    attempt(() => this.prune());
  }

  private prune(): void {
    const files = readdirSync(this.path).flatMap((name) => {
      const path = join(this.path, name);
      const stats = statOf(path);
      return stats ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
    });
    let total = 0;
    for (const [rank, { path, size }] of files.toSorted((a, b) => b.usedAt - a.usedAt).entries()) {
      total += size;
      if (rank >= MOST_FILES || total > MOST_BYTES) rmSync(path, { force: true });
    }
  }
}

/** Another run may remove a file at any time, and the folder may be read-only. */
function attempt(upkeep: () => void): void {
  try {
    upkeep();
  } catch {
    // The next run tries again.
  }
}
