// The messages between the VS Code client and the server, beyond standard LSP. Other editors need none of them.

import { NotificationType0 } from "vscode-languageserver-protocol";
import { mentionsIn } from "../workspace/mentions";

export interface InitializationOptions {
  /** The client is this extension: it has the tree and the commands, and VS Code reports JSON syntax itself. */
  readonly companion?: boolean;
  readonly entrypointLens?: unknown;
}

export const Refresh = new NotificationType0("entrypointLens/refresh");

/** What the extension asks `dist/search.js` while no server runs. The answer is whether one is needed. */
export interface SearchRequest {
  readonly folders: readonly string[];
  readonly paths: readonly string[];
  /** The `entrypointLens` section. */
  readonly settings: unknown;
}

/** Whether a server would analyse an open source or manifest, or could complete a project that is being begun in it. */
export function needsServer(path: string, text: string): boolean {
  return mentionsIn(path, text)?.isStart === true || /^steam[\w.]*$/.test(text.trim());
}
