import { l10n, type TextEditor, Uri, window, workspace } from "vscode";
import { isRecordDocument, type RecordSource } from "../assessment/record-source";
import { TrackedSelection } from "../assessment/tracked-selection";
import type { Services } from "../services";
import { type ApprovalRoute, RECORD_EXTENSIONS } from "../shared";

type Result =
  | ApprovalRoute
  | {
      readonly refused: {
        readonly uri: string;
        readonly line: number;
        readonly column: number;
        readonly message: string;
      };
    };

/** Returns one result for one record, a list for several, and nothing if the user backs out. */
export async function assessApprovalRecord(
  { panel }: Services,
  clicked?: unknown,
  allClicked?: unknown,
): Promise<Result | Result[] | undefined> {
  const given = [Array.isArray(allClicked) && allClicked.length > 0 ? allClicked : clicked]
    .flat()
    .filter((item) => item instanceof Uri);
  const editor = window.activeTextEditor;
  const focused = given.length === 0 && !editor ? panel.focused : undefined;
  const source =
    focused?.source ?? selectionIn(editor, given, (own) => panel.selected(own)) ?? (await filesFor(editor, given));
  const assessment = source && (await panel.show(source, focused?.opened));
  const results = assessment?.files.flatMap(({ uri, records }) =>
    records.map((record): Result => {
      if ("route" in record) return record.route;
      const { range, message } = record.refusal;
      return { refused: { uri, line: range.start.line + 1, column: range.start.character + 1, message } };
    }),
  );
  return results?.length === 1 ? results[0] : results;
}

/** The code lens over one record of a file. */
export async function explainRecord({ panel }: Services, uri: string, index: number): Promise<void> {
  const file = Uri.parse(uri);
  await panel.show({ uris: [file] }, { uri: file.toString(), index });
}

/** A selection with no JSON object in it, left behind in another file, or made by a click in the panel, is not what the user means. */
function selectionIn(
  editor: TextEditor | undefined,
  given: readonly Uri[],
  madeByPanel: (editor: TextEditor) => boolean,
): RecordSource | undefined {
  if (!editor || editor.selection.isEmpty || madeByPanel(editor)) return undefined;
  const { document, selection } = editor;
  if (given.some((uri) => uri.toString() !== document.uri.toString())) return undefined;
  if (!document.getText(selection).includes("{")) return undefined;
  const slice = { start: document.offsetAt(selection.start), end: document.offsetAt(selection.end) };
  return { uris: [document.uri], selection: new TrackedSelection(document, slice) };
}

async function filesFor(editor: TextEditor | undefined, given: readonly Uri[]): Promise<RecordSource | undefined> {
  if (given.length > 0) return { uris: given };
  if (editor && isRecordDocument(editor.document)) return { uris: [editor.document.uri] };
  const uris = await window.showOpenDialog({
    title: l10n.t("Assess Approval Record"),
    defaultUri: workspace.workspaceFolders?.[0]?.uri,
    canSelectMany: true,
    filters: { JSON: RECORD_EXTENSIONS },
  });
  return uris && { uris };
}
