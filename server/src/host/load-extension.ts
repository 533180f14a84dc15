// Built as `dist/extension.js`, which VS Code loads.

import { join } from "node:path";
import { runCached, saveOnceWarm } from "./cached-script";

saveOnceWarm(runCached(join(__dirname, "client.js"), "client", module));
