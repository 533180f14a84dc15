// The requests about the name under the cursor.

import { MarkupKind } from "vscode-languageserver";
import { rangeOf } from "../base/text-file";
import { hoverOnField, hoverOnSymbol } from "../ide/hover";
import { rename } from "../ide/rename";
import { definitionOf, type NameSymbol, referencesTo, symbolAt } from "../ide/symbols";
import { bare } from "../syntax/value";
import { toLocation, toWorkspaceEdit } from "./convert";
import { type Cursor, refusal, type Session } from "./session";

export function provideNavigation(session: Session): void {
  const { connection, workspace } = session;

  function symbolUnder(cursor: Cursor | undefined): NameSymbol | undefined {
    return cursor && symbolAt(workspace.programsReading(cursor.id), cursor.id, cursor.offset);
  }

  connection.onHover(async (params) => {
    const cursor = await session.cursor(params);
    const symbol = symbolUnder(cursor);
    const program = cursor && workspace.programIn(cursor.id);
    const hover = symbol ? hoverOnSymbol(symbol) : program && hoverOnField(program, cursor.offset);
    return hover ? { range: rangeOf(hover), contents: { kind: MarkupKind.Markdown, value: hover.markdown } } : null;
  });

  connection.onDefinition(async (params) => {
    const symbol = symbolUnder(await session.cursor(params));
    return symbol ? [toLocation(definitionOf(symbol))] : null;
  });

  connection.onReferences(async (params) => {
    const symbol = symbolUnder(await session.cursor(params));
    if (!symbol) return null;
    // Every copy of a group declares it, so none is left out.
    const skipsFirst = symbol.kind === "entrypoint" && !params.context.includeDeclaration;
    return referencesTo(symbol).slice(Number(skipsFirst)).map(toLocation);
  });

  // Null leaves the position to TypeScript's own rename.
  connection.onPrepareRename(async (params) => {
    const symbol = symbolUnder(await session.cursor(params));
    if (!symbol) return null;
    const { start, end } = bare(symbol.value);
    const span = { start: start + 1, end: Math.max(start + 1, end - 1) };
    return { range: rangeOf({ file: symbol.file, span }), placeholder: symbol.value.text };
  });

  connection.onRenameRequest(async (params) => {
    const symbol = symbolUnder(await session.cursor(params));
    const outcome = symbol && rename(symbol, params.newName);
    if (outcome && "refusal" in outcome) throw refusal(outcome.refusal);
    return outcome ? toWorkspaceEdit(outcome) : null;
  });
}
