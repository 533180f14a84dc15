import type { Memento } from "vscode";
import type { TreeNode } from "./model";

const KEY = "expansion.v1";

/** What the user opened and closed, by node id, across restarts. */
export class Expansion {
  private readonly choices: Record<string, boolean>;

  constructor(private readonly state: Memento) {
    this.choices = { ...state.get<Record<string, boolean>>(KEY) };
  }

  isOpen({ id, content }: TreeNode): boolean {
    const atFirst =
      content.kind === "project" ||
      (content.kind === "group" && content.group.entrypoints.some(({ isDefault }) => isDefault));
    return this.choices[id] ?? atFirst;
  }

  async remember({ id }: TreeNode, isOpen: boolean): Promise<void> {
    this.choices[id] = isOpen;
    await this.state.update(KEY, this.choices);
  }
}
