import type { Finding } from "../base/finding";
import { listed, t } from "../base/messages";
import { baseName, folderOf, MANIFEST } from "../base/paths";
import { quoted } from "../base/plain-text";
import { byPlace, pointOf } from "../base/text-file";
import { statOf } from "../host/disk";
import { idOfPath } from "../host/identity";
import { LanguageService } from "../ide/language-service";
import { sourcesOf } from "../model/program";
import { fileSkipped } from "../rules/file-skipped";
import { Workspace } from "../workspace/workspace";
import { complain, EXIT, type ExitCode, Failure, pathFor, workingFolder } from "./terminal";

/** The projects under some paths, checked once. */
export class CheckedPaths {
  readonly workspace: Workspace;
  readonly service: LanguageService;
  private readonly unreadableFolders: string[] = [];

  private constructor(private readonly paths: readonly string[]) {
    this.workspace = new Workspace({
      folderUnreadable: (folder, reason) =>
        this.unreadableFolders.push(`${pathFor(folder)}: ${t("Not checked: {0}", reason)}`),
    });
    this.service = new LanguageService(this.workspace);
  }

  static async of(paths: readonly string[], exclude: readonly string[] = []): Promise<CheckedPaths> {
    const checked = new CheckedPaths(paths.length > 0 ? paths : ["."]);
    const missing = checked.paths.find((path) => !statOf(idOfPath(path)));
    if (missing !== undefined) throw new Failure(`${missing}: ${t("there is no such file or folder.")}`);
    // A manifest stands for its project.
    const roots = checked.paths.map(idOfPath).map((id) => (baseName(id) === MANIFEST ? folderOf(id) : id));
    checked.workspace.setBounds({ folders: [workingFolder], roots, exclude });
    await checked.workspace.work();
    return checked;
  }

  findings(): Finding[] {
    const files = new Set(this.workspace.analyses().flatMap(({ findingsByFile }) => [...findingsByFile.keys()]));
    return [...files].flatMap((id) => this.workspace.findingsIn(id)).toSorted(byPlace);
  }

  /** Says on standard error what could not be checked. False if there was any such thing. */
  confirmComplete(): boolean {
    const analyses = this.workspace.analyses();
    this.mentionBadSyntax();
    const skipped = this.findings().filter(({ rule }) => rule === fileSkipped);
    const gaps = [...this.unreadableFolders, ...skipped.map(({ file, message }) => `${pathFor(file.id)}: ${message}`)];
    if (gaps.length === 0 && !analyses.some(({ program }) => program)) {
      gaps.push(t("No executor or entrypoint was found under {0}.", listed(this.paths.map(quoted))));
    }
    for (const gap of gaps) complain(gap);
    return gaps.length === 0;
  }

  /** The exit code of a check that found these. No error in a source that does not parse is no pass. */
  verdictOn(findings: readonly Finding[]): ExitCode {
    if (findings.some(({ rule }) => rule.severity === "error")) return EXIT.problems;
    const sources = this.workspace.analyses().flatMap(({ program }) => (program ? sourcesOf(program) : []));
    return sources.some(({ facts }) => facts.brokenAt !== undefined) ? EXIT.failed : EXIT.clean;
  }

  /** An editor marks bad syntax itself. Here nothing else would say why something is missing. */
  private mentionBadSyntax(): void {
    for (const id of new Set(this.workspace.analyses().flatMap(({ reads }) => reads))) {
      const file = this.workspace.loaded(id);
      const offset =
        file?.kind === "manifest" ? file.brokenAt : file?.kind === "source" ? file.facts.brokenAt : undefined;
      if (!file || offset === undefined) continue;
      const { line, column } = pointOf(file, offset);
      complain(
        `${pathFor(id)}:${line}:${column}: ${t("There is a syntax error here, so the file may not be read as you mean it.")}`,
      );
    }
  }
}
