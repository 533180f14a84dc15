import { l10n, ViewColumn, window, workspace } from "vscode";
import type { Location } from "vscode-languageclient/node";
import { pickProject, type Subject } from "../pickers";
import type { Services } from "../services";
import { UpgradeApi, withoutMarkup } from "../shared";
import { showRange } from "../source";

export async function upgradeApi(services: Services, subject: Subject): Promise<void> {
  const project = await pickProject(services, subject, l10n.t("Upgrade to the Current API"));
  if (!project) return;
  const outcome = await services.client.sendRequest(UpgradeApi, { project: project.key });
  if ("refusal" in outcome) throw new Error(outcome.refusal);
  const { changed, left } = outcome;
  const done = l10n.t("Files rewritten: {0}.", changed.length);
  if (left.length > 0) return listLeft(services, done, left);
  void window.showInformationMessage(
    changed.length > 0 ? done : l10n.t("This project already uses the current names."),
  );
}

/** Moving through the list shows each place behind it. */
async function listLeft(
  { client }: Services,
  done: string,
  left: readonly { location: Location; message: string }[],
): Promise<void> {
  const items = left.map(({ location, message }) => {
    const { uri, range } = client.protocol2CodeConverter.asLocation(location);
    const where = `${workspace.asRelativePath(uri)}:${range.start.line + 1}`;
    return { label: withoutMarkup(where), detail: withoutMarkup(message), uri, range };
  });
  const show = ({ uri, range }: (typeof items)[number], preserveFocus: boolean): Promise<void> =>
    showRange(uri, range, { preserveFocus, elsewhere: ViewColumn.Active });
  const picked = await window.showQuickPick(items, {
    title: `${done} ${l10n.t("Left to change by hand: {0}.", left.length)}`,
    ignoreFocusOut: true,
    matchOnDetail: true,
    onDidSelectItem: (selected) => items.filter((item) => item === selected).map((item) => show(item, true)),
  });
  if (picked) await show(picked, false);
}
