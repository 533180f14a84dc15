import { type CompletionItem, CompletionItemKind, InsertTextFormat } from "vscode-languageserver";
import { rangeOf } from "../base/text-file";
import type { Completion } from "../ide/snippets";
import { toTextEdit } from "./convert";
import type { Session } from "./session";

const KINDS: Readonly<Record<Completion["kind"], CompletionItemKind>> = {
  field: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  group: CompletionItemKind.Folder,
  project: CompletionItemKind.Variable,
  snippet: CompletionItemKind.Snippet,
};

/** VS Code's own command, which other editors do not have. */
const OPEN_LIST = { title: "", command: "editor.action.triggerSuggest" };

export function provideCompletion(session: Session): void {
  const snippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
  session.connection.onCompletion(async (params) => {
    const cursor = await session.cursor(params);
    if (!cursor) return [];
    const { file, offset } = cursor;
    const request = { id: file.id, offset, trigger: params.context?.triggerCharacter, snippets };
    return session.service.completionsAt(request).map((completion, rank): CompletionItem => ({
      label: completion.label,
      kind: KINDS[completion.kind],
      detail: completion.detail,
      documentation: completion.documentation,
      filterText: completion.filter,
      // Ahead of TypeScript's own items, which offer every name in scope.
      sortText: `0${String(rank).padStart(5, "0")}`,
      insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      textEdit: { range: rangeOf({ file, span: completion.span }), newText: completion.snippet },
      additionalTextEdits: completion.edits?.map(toTextEdit),
      command: completion.opensList && session.companion ? OPEN_LIST : undefined,
    }));
  });
}
