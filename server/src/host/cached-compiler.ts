// Built as `dist/typescript.js`. Compiling the compiler is most of a cold check, so V8's bytecode is kept beside it,
// where it is as trusted as the code and goes with an upgrade. V8 rejects a cache of another build, but not a damaged one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { readCacheFile, writeCacheFile } from "./cache-file";

const filename = join(__dirname, "compiler.js");
const cacheFile = join(__dirname, `compiler.${process.versions.v8}.${process.arch}.cache`);

// The bundle is all ASCII, for which this is the cheapest decoding.
const script = new Script(
  `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "latin1")}\n})`,
  { filename, cachedData: readCacheFile(cacheFile) },
);
const load: unknown = script.runInThisContext();
if (typeof load === "function") Reflect.apply(load, undefined, [module, module.exports, require, filename, __dirname]);

// After the first parse, so that the parser's own functions are in it.
if (script.cachedDataRejected !== false) setImmediate(() => writeCacheFile(cacheFile, () => script.createCachedData()));
