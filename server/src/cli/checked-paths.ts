import type { Finding } from "../base/finding";
import { byPlace, type FileId } from "../base/text-file";
import { disk } from "../host/disk";
import { type CheckedProject, LanguageService } from "../ide/language-service";
import { Outcome, verdictOn } from "./outcome";
import { Scope } from "./scope";
import type { ExitCode } from "./terminal";

/** The projects under some paths, for the commands that need more of them than their problems. */
export class CheckedPaths {
  readonly service = new LanguageService(disk);

  private constructor(private readonly scope: Scope) {}

  static async of(paths: readonly string[], exclude: readonly string[] = []): Promise<CheckedPaths> {
    const checked = new CheckedPaths(new Scope(paths, exclude));
    checked.service.inputs.setBounds(checked.scope.bounds);
    await checked.service.queue.work();
    return checked;
  }

  async recheck(changed: readonly FileId[]): Promise<void> {
    this.service.inputs.diskChanged(changed);
    await this.service.queue.work();
  }

  projects(): CheckedProject[] {
    return this.outcome().summaries.flatMap(({ start }) => this.service.projectsIn(start));
  }

  findings(): Finding[] {
    const files = new Set(this.outcome().problems.map(({ file }) => file));
    return [...files].flatMap((id) => this.service.findingsIn(id)).toSorted(byPlace);
  }

  outcome(withFixes = false): Outcome {
    return new Outcome(this.scope, this.service.summaries(withFixes));
  }

  confirmComplete(): boolean {
    return this.outcome().confirmComplete();
  }

  verdictOn(findings: readonly Finding[]): ExitCode {
    return verdictOn(findings);
  }
}
