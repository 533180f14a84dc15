import { listed, t } from "../messages";
import { isManifestPath } from "../project/paths";
import { fileSkipped } from "../rules/file-skipped";
import type { Finding } from "../rules/rule";
import { byPlace, type FileId, pointOf } from "../source/file";
import { statOf } from "../workspace/disk";
import { idOfPath } from "../workspace/identity";
import { Workspace } from "../workspace/workspace";
import { complain, Failure, pathFor, workingFolder } from "./terminal";

/** The projects under some paths, checked once. */
export class Survey {
  readonly workspace: Workspace;
  private readonly unreadableFolders: string[] = [];

  private constructor(private readonly paths: readonly string[]) {
    this.workspace = new Workspace({
      folderUnreadable: (folder, reason) =>
        this.unreadableFolders.push(`${pathFor(folder)}: ${t("Not checked: {0}", reason)}`),
    });
  }

  static async of(paths: readonly string[], exclude: readonly string[] = []): Promise<Survey> {
    const survey = new Survey(paths.length > 0 ? paths : ["."]);
    const missing = survey.paths.find((path) => !statOf(idOfPath(path)));
    if (missing !== undefined) throw new Failure(`${missing}: ${t("there is no such file or folder.")}`);
    survey.workspace.setBounds({ folders: [workingFolder], roots: survey.paths.map(idOfPath), exclude });
    await survey.workspace.work();
    return survey;
  }

  findings(): Finding[] {
    const files = new Set(this.workspace.analyses().flatMap(({ findingsByFile }) => [...findingsByFile.keys()]));
    return [...files].flatMap((id) => this.workspace.findingsIn(id)).toSorted(byPlace);
  }

  /** Says on standard error what could not be checked. False if there was any such thing. */
  confirmComplete(): boolean {
    const analyses = this.workspace.analyses();
    for (const id of new Set(analyses.flatMap(({ reads }) => reads.filter(isManifestPath)))) this.mentionIfBroken(id);
    const skipped = this.findings().filter(({ rule }) => rule === fileSkipped);
    const gaps = [...this.unreadableFolders, ...skipped.map(({ file, message }) => `${pathFor(file.id)}: ${message}`)];
    if (gaps.length === 0 && !analyses.some(({ program }) => program)) {
      gaps.push(t("No executor or entrypoint was found under {0}.", listed(this.paths)));
    }
    for (const gap of gaps) complain(gap);
    return gaps.length === 0;
  }

  /** An editor marks bad JSON itself. Here nothing else would say why a name or an entry is missing. */
  private mentionIfBroken(id: FileId): void {
    const manifest = this.workspace.loaded(id);
    if (manifest?.kind !== "manifest" || manifest.brokenAt === undefined) return;
    const { line, column } = pointOf(manifest, manifest.brokenAt);
    complain(
      `${pathFor(id)}:${line}:${column}: ${t("This manifest is not valid JSON, and was read only as far as it could be.")}`,
    );
  }
}
