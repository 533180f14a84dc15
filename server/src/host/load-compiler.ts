// Built as `dist/typescript.js`.

import { join } from "node:path";
import { runCached } from "./cached-script";

const saveCache = runCached(join(__dirname, "compiler.js"), "compiler", module);
// After the first parse, so that the parser's own functions are in it.
if (saveCache) setImmediate(saveCache);
