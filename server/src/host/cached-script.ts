// Compiling is much of a short run, so V8's bytecode is kept beside the script, where it is as trusted as the script
// and goes with an upgrade. V8 rejects a cache of another build of itself, but not a damaged one.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Script } from "node:vm";
import { readCacheFile, writeCacheFile } from "./cache-file";

const WARM_UP_MILLISECONDS = 1000;

/**
 * Runs a CommonJS bundle in place of `host`. It returns what saves the cache where a new one is needed. That is best
 * called once the bundle has done some work, since only functions that have run are in it.
 */
export function runCached(filename: string, cacheName: string, host: NodeJS.Module): (() => void) | undefined {
  const folder = dirname(filename);
  const cacheFile = `${folder}/${cacheName}.${process.versions.v8}.${process.arch}.cache`;
  const source = readFileSync(filename, "utf8");
  const script = new Script(`(function (module, exports, require, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData: readCacheFile(cacheFile),
  });
  const load: unknown = script.runInThisContext();
  if (typeof load === "function") Reflect.apply(load, undefined, [host, host.exports, require, filename, folder]);
  if (script.cachedDataRejected === false) return undefined;
  return () => writeCacheFile(cacheFile, () => script.createCachedData());
}

/** For a process that lives long, and is often killed rather than let exit. */
export function saveOnceWarm(saveCache: (() => void) | undefined): void {
  if (saveCache) setTimeout(saveCache, WARM_UP_MILLISECONDS).unref();
}
