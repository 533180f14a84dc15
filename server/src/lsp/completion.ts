import { type CompletionItem, CompletionItemKind, InsertTextFormat } from "vscode-languageserver";
import { rangeOf } from "../base/text-file";
import { indentAt, layOut } from "../edits/style";
import { type Completion, completionsAt } from "../ide/completion";
import type { SourceFile } from "../syntax/file";
import { toTextEdit } from "./convert";
import type { Session } from "./session";

const KINDS: Readonly<Record<Completion["kind"], CompletionItemKind>> = {
  field: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  group: CompletionItemKind.Folder,
  project: CompletionItemKind.Variable,
  snippet: CompletionItemKind.Snippet,
};

export function provideCompletion(session: Session): void {
  const snippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
  session.connection.onCompletion(async (params) => {
    const cursor = await session.cursor(params);
    const program = cursor && session.workspace.programIn(cursor.id);
    if (!program) return [];
    return completionsAt(program, cursor.offset).map((completion, rank) =>
      toItem(program.file, completion, rank, snippets),
    );
  });
}

function toItem(file: SourceFile, completion: Completion, rank: number, snippets: boolean): CompletionItem {
  const { kind, label, detail, documentation, span, snippet, filter, edits } = completion;
  return {
    label,
    kind: KINDS[kind],
    detail,
    documentation,
    filterText: filter,
    // Ahead of TypeScript's own items, which offer every name in scope.
    sortText: `0${String(rank).padStart(5, "0")}`,
    insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: {
      range: rangeOf({ file, span }),
      newText: snippets ? snippet : layOut(file, withoutPlaceholders(snippet), indentAt(file, span.start)),
    },
    additionalTextEdits: edits?.map(toTextEdit),
  };
}

function withoutPlaceholders(snippet: string): string {
  return snippet.replace(
    /\\(.)|\$\d|\$\{\d:([^}]*)\}|\$\{\d\|([^,|]*)[^}]*\}/g,
    (_, escaped?: string, text?: string, choice?: string) => escaped ?? text ?? choice ?? "",
  );
}
