// Built as `dist/cli.js`, the command itself.

import { join } from "node:path";
import { runCached, saveOnceWarm } from "../host/cached-script";

/** Each runs other functions, so each has a cache of its own. */
const COMMANDS = ["check", "assess", "lsp"];

const command = COMMANDS.find((name) => name === process.argv[2]) ?? "main";
const saveCache = runCached(join(__dirname, "main.js"), command, module);
if (command === "lsp") saveOnceWarm(saveCache);
else if (saveCache) process.once("exit", saveCache);
