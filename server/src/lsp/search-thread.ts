// Built as `dist/search.js`. The extension runs it in a thread that ends at once, to learn whether a server is needed.

import { parentPort } from "node:worker_threads";
import { disk } from "../host/disk";
import { globOf, idOfPath } from "../host/identity";
import { hasStartFile } from "../ide/presence";
import type { SearchRequest } from "../protocol/session";
import { readSettings } from "./settings";

const realId = (path: string): string => disk.realPath(idOfPath(path));

parentPort?.once("message", ({ folders, paths, settings }: SearchRequest) => {
  const roots = folders.map(realId);
  const bounds = { folders: roots, roots, exclude: readSettings(settings).exclude.map(globOf) };
  parentPort?.postMessage(hasStartFile(disk, bounds, paths.map(realId)));
});
