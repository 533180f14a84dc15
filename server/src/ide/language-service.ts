import type { Finding } from "../base/finding";
import type { FileId } from "../base/text-file";
import type { CheckedProject } from "../workspace/analysis";
import type { Workspace } from "../workspace/workspace";

export type { CheckedProject };

/** All that a front end asks of the engine. Each feature is a function of the workspace, in a file of its own. */
export class LanguageService {
  constructor(private readonly workspace: Workspace) {}

  findingsIn(id: FileId): Finding[] {
    return this.workspace.findingsIn(id);
  }

  projects(): CheckedProject[] {
    return this.workspace.projects();
  }

  projectsIn(id: FileId): CheckedProject[] {
    return this.workspace.projectsIn(id);
  }

  obstaclesTo(project: CheckedProject): Finding[] {
    return this.workspace.obstaclesTo(project);
  }

  protected feature<A extends unknown[], R>(answer: (workspace: Workspace, ...args: A) => R): (...args: A) => R {
    return (...args) => answer(this.workspace, ...args);
  }
}
