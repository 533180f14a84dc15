import { Disposable, l10n, languages, LanguageStatusSeverity, type LanguageStatusItem } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { DOCUMENTS } from "./language-client";

/** Shows nothing until a server has been needed. */
export function showServerStatus(client: LanguageClient): Disposable {
  let item: LanguageStatusItem | undefined;
  const subscription = client.onDidChangeState(({ newState }) => {
    item ??= createItem();
    const isDown = newState !== State.Running && newState !== State.Starting;
    item.busy = newState === State.Starting;
    item.severity = isDown ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    item.detail = isDown ? l10n.t("Stopped") : item.busy ? l10n.t("Starting") : l10n.t("Running");
  });
  return Disposable.from(subscription, { dispose: () => item?.dispose() });
}

function createItem(): LanguageStatusItem {
  const item = languages.createLanguageStatusItem("entrypointLens.server", DOCUMENTS);
  item.name = "Entrypoint Lens";
  item.text = "Entrypoint Lens";
  item.command = { title: l10n.t("Show Log"), command: "entrypointLens.showLog" };
  return item;
}
