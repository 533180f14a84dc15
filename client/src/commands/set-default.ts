import { l10n } from "vscode";
import { makeEdit } from "../edit-catalog";
import { pickEntrypoint, type Subject } from "../pickers";
import type { Services } from "../services";

export async function setDefault(services: Services, subject: Subject): Promise<void> {
  const { project, entrypoint } = (await pickEntrypoint(services, subject, l10n.t("Set as Default")))?.address ?? {};
  if (project !== undefined && entrypoint !== undefined)
    await makeEdit(services, { kind: "setDefault", project, entrypoint });
}
