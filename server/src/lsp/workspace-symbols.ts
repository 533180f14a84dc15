import { type SymbolInformation, SymbolKind } from "vscode-languageserver";
import { withoutMarkup } from "../base/plain-text";
import { bare } from "../syntax/value";
import { toLocation } from "./convert";
import type { Session } from "./session";

export function provideWorkspaceSymbols({ connection, workspace, scheduler }: Session): void {
  connection.onWorkspaceSymbol(async ({ query }) => {
    await scheduler.idle();
    return workspace.projects().flatMap(({ program, executor }) =>
      executor.entrypoints.flatMap(({ id, title }): SymbolInformation[] => {
        if (!id || id.text === "") return [];
        // The editor filters again, by the name alone, so the name is whichever of the two matched.
        const name = [id.text, title?.text ?? ""].find((text) => holdsInOrder(text, query));
        const containerName = withoutMarkup(`${name === id.text ? (title?.text ?? "") : id.text} · ${program.name}`);
        if (name === undefined) return [];
        return [
          {
            name: withoutMarkup(name),
            kind: SymbolKind.Function,
            containerName,
            location: toLocation({ file: program.file, span: bare(id) }),
          },
        ];
      }),
    );
  });
}

function holdsInOrder(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  let from = 0;
  for (const character of query.toLowerCase().replace(/\s/g, "")) {
    from = lower.indexOf(character, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
