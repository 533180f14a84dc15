// The messages between the VS Code client and the server, beyond standard LSP. Other editors need none of them.

import { NotificationType0 } from "vscode-languageserver-protocol";

export interface InitializationOptions {
  /** The client is this extension: it has the tree and the commands, and VS Code reports JSON syntax itself. */
  readonly companion?: boolean;
  readonly entrypointLens?: unknown;
}

export const Refresh = new NotificationType0("entrypointLens/refresh");
