// A cache file begins with a checksum of the rest. One that is missing, unreadable or damaged is as good as none.

import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";

const CHECKSUM_BYTES = 20;

export function checksumOf(content: string | Uint8Array): Buffer {
  return createHash("sha1").update(content).digest();
}

export function readCacheFile(path: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    const content = bytes.subarray(CHECKSUM_BYTES);
    return checksumOf(content).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** Replaces the file in one step, or leaves it. `make` is not called where the folder cannot be written. */
export function writeCacheFile(path: string, make: () => Uint8Array): void {
  const unfinished = `${path}.${process.pid}`;
  try {
    writeFileSync(unfinished, "");
    try {
      const content = make();
      writeFileSync(unfinished, Buffer.concat([checksumOf(content), content]));
      renameSync(unfinished, path);
    } finally {
      rmSync(unfinished, { force: true });
    }
  } catch {
    // Without a cache it is only slower.
  }
}
