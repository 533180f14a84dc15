// The requests about the name under the cursor.

import { MarkupKind, type TextDocumentPositionParams } from "vscode-languageserver";
import { t } from "../base/messages";
import { withoutMarkup } from "../base/plain-text";
import { eachPlaceOnce, rangeOf } from "../base/text-file";
import type { NameSymbol } from "../ide/symbol";
import { toLocation, toWorkspaceEdit } from "./convert";
import { refusal, type Session } from "./session";

export function provideNavigation(session: Session): void {
  const { connection, service } = session;

  async function symbolUnder(params: TextDocumentPositionParams, toEdit = false): Promise<NameSymbol | undefined> {
    const cursor = await session.cursor(params, toEdit);
    return cursor && service.symbolAt(cursor.file.id, cursor.offset);
  }

  connection.onHover(async (params) => {
    const cursor = await session.cursor(params);
    const hover = cursor && service.hoverAt(cursor.file.id, cursor.offset);
    return hover ? { range: rangeOf(hover), contents: { kind: MarkupKind.Markdown, value: hover.markdown } } : null;
  });

  connection.onDefinition(async (params) => (await symbolUnder(params))?.definitions().map(toLocation) ?? null);

  connection.onReferences(async (params) => {
    const symbol = await symbolUnder(params);
    if (!symbol) return null;
    const places = [...(params.context.includeDeclaration ? symbol.definitions() : []), ...symbol.uses()];
    return eachPlaceOnce(places).map(toLocation);
  });

  // Null leaves the position to TypeScript's own rename.
  connection.onPrepareRename(async (params) => {
    const symbol = await symbolUnder(params);
    return symbol ? { range: rangeOf(symbol), placeholder: symbol.name } : null;
  });

  connection.onRenameRequest(async (params) => {
    const known = await symbolUnder(params);
    const symbol = known?.isLocal ? known : await symbolUnder(params, true);
    const { outcome, doubt } = (await symbol?.rename(params.newName)) ?? {};
    if (!outcome) return null;
    if ("refusal" in outcome) throw refusal(outcome.refusal);
    if (doubt !== undefined) {
      const goOn = { title: t("Rename Anyway") };
      const answer = await connection.window.showWarningMessage(withoutMarkup(doubt), goOn).catch(() => undefined);
      if (answer?.title !== goOn.title) throw refusal(t("{0} Nothing was renamed.", withoutMarkup(doubt)));
    }
    return toWorkspaceEdit(outcome);
  });
}
