import { type InputBoxOptions, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import {
  type Address,
  type CatalogEdit,
  type CatalogGroup,
  type GroupChoice,
  CheckEdit,
  entrypointKey,
  groupKey,
  withoutMarkup,
  MakeEdit,
} from "./shared";
import { showSource } from "./source";

export interface EditServices {
  readonly client: LanguageClient;
  readonly tree: { revealAfterUpdate(address: Address): Promise<void> };
}

/** Has the server make the edit, and shows it, so that Undo is one key away. */
export async function makeEdit({ client, tree }: EditServices, edit: CatalogEdit): Promise<void> {
  const subject = { project: edit.project, ...subjectOf(edit) };
  if (subject.entrypoint !== undefined) void tree.revealAfterUpdate(subject);
  const refusal = await client.sendRequest(MakeEdit, edit);
  if (refusal !== null) return void window.showErrorMessage(withoutMarkup(refusal));
  await showSource(client, subject);
}

/** Asks for the text that completes an edit. The server judges it at each keystroke. */
export async function askText(
  client: LanguageClient,
  options: InputBoxOptions,
  editWith: (text: string) => CatalogEdit,
): Promise<string | undefined> {
  return window.showInputBox({
    ...options,
    ignoreFocusOut: true,
    async validateInput(text) {
      const refusal = await client.sendRequest(CheckEdit, editWith(text));
      return refusal === null ? undefined : withoutMarkup(refusal);
    },
  });
}

export function choiceOf({ id }: CatalogGroup): GroupChoice {
  return id === undefined ? null : { id };
}

function subjectOf(edit: CatalogEdit): { entrypoint?: string | undefined; group?: string } {
  switch (edit.kind) {
    case "add":
    case "renameEntrypoint":
      return { entrypoint: entrypointKey(edit.id) };
    case "renameGroup":
      return { group: groupKey(edit.group) };
    case "move":
      return { entrypoint: edit.entrypoints[0] };
    case "setDefault":
      return {};
  }
}
