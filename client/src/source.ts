import { type Range, Selection, TextEditorRevealType, Uri, ViewColumn, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type Address, Locate } from "./shared";

export async function showSource(
  client: LanguageClient,
  address: Address,
  { preserveFocus = false, elsewhere = ViewColumn.Active } = {},
): Promise<void> {
  const location = await client.sendRequest(Locate, address);
  if (!location) return;
  const { start } = client.protocol2CodeConverter.asRange(location.range);
  await showRange(Uri.parse(location.uri), new Selection(start, start), { preserveFocus, elsewhere });
}

/** Uses the column that shows the file already, if one does. */
export async function showRange(
  uri: Uri,
  range: Range,
  { preserveFocus, elsewhere }: { preserveFocus: boolean; elsewhere: ViewColumn },
): Promise<void> {
  const visible = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  const editor = await window.showTextDocument(uri, {
    selection: range,
    preserveFocus,
    viewColumn: visible?.viewColumn ?? elsewhere,
  });
  editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
}
