import { Disposable, l10n, languages, LanguageStatusSeverity } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { DOCUMENTS } from "./language-client";

export function showServerStatus(client: LanguageClient): Disposable {
  const item = languages.createLanguageStatusItem("entrypointLens.server", DOCUMENTS);
  item.name = "Entrypoint Lens";
  item.text = "Entrypoint Lens";
  item.command = { title: l10n.t("Show Log"), command: "entrypointLens.showLog" };

  const show = (state: State): void => {
    const isDown = state !== State.Running && state !== State.Starting;
    item.busy = state === State.Starting;
    item.severity = isDown ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    item.detail = isDown ? l10n.t("Stopped") : item.busy ? l10n.t("Starting") : l10n.t("Running");
  };
  show(State.Starting);
  return Disposable.from(
    item,
    client.onDidChangeState(({ newState }) => show(newState)),
  );
}
