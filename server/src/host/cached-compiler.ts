// Built as `dist/typescript.js`. Compiling the compiler is most of a cold check, so V8's bytecode is kept beside it,
// where it is as trusted as the code and goes with an upgrade. V8 rejects a cache that does not fit and compiles as usual.

import { closeSync, existsSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "compiler.js");
const cacheFile = join(__dirname, `compiler.${process.versions.v8}.${process.arch}.cache`);

// The bundle is all ASCII, for which this is the cheapest decoding.
const script = new Script(
  `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "latin1")}\n})`,
  {
    filename,
    cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
  },
);
const load: unknown = script.runInThisContext();
if (typeof load === "function") Reflect.apply(load, undefined, [module, module.exports, require, filename, __dirname]);

// After the first parse, so that the parser's own functions are in it.
if (script.cachedDataRejected !== false) setImmediate(saveCache);

function saveCache(): void {
  const unfinished = `${cacheFile}.${process.pid}`;
  try {
    // Opened first, so that a read-only installation does not pay for making the cache.
    const descriptor = openSync(unfinished, "w");
    writeFileSync(descriptor, script.createCachedData());
    closeSync(descriptor);
    renameSync(unfinished, cacheFile);
  } catch {
    // Without a cache it is only slower to start.
  }
}
