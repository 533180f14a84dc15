import { type SymbolInformation, SymbolKind } from "vscode-languageserver";
import { withoutMarkup } from "../base/plain-text";
import { entrypointsMatching } from "../ide/entrypoint-search";
import { toLocation } from "./convert";
import type { Session } from "./session";

export function provideWorkspaceSymbols({ connection, service, scheduler }: Session): void {
  connection.onWorkspaceSymbol(async ({ query }) => {
    await scheduler.idle();
    return service
      .projects()
      .flatMap((project) => entrypointsMatching(project, query))
      .map(({ name, context, place }): SymbolInformation => ({
        name: withoutMarkup(name),
        kind: SymbolKind.Function,
        containerName: withoutMarkup(context),
        location: toLocation(place),
      }));
  });
}
