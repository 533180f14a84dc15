import { existsSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { cached } from "../base/collections";
import { ancestors, childOf } from "../base/paths";
import type { FileId } from "../base/text-file";
import { readText } from "../host/disk";

export const GIT_IGNORE = ".gitignore";

interface Layer {
  /** With its closing slash. */
  readonly base: string;
  readonly rules: Ignore;
}

/** What git ignores under one root, by the ignore files from its repository's top, or else from that root, down. */
export class GitIgnore {
  private readonly layers = new Map<FileId, readonly Layer[]>();
  private readonly top: FileId;

  constructor(root: FileId) {
    this.top = [root, ...ancestors(root)].find(isRepository) ?? root;
  }

  ignores(folder: FileId, name: string, isFolder: boolean): boolean {
    const path = childOf(folder, isFolder ? `${name}/` : name);
    for (const { base, rules } of this.layersAt(folder)) {
      const { ignored, unignored } = rules.test(path.slice(base.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Innermost first. */
  private layersAt(folder: FileId): readonly Layer[] {
    return cached(this.layers, folder, () => {
      const [parent] = ancestors(folder);
      const own = layerOf(folder, GIT_IGNORE);
      if (isRepository(folder)) return [...own, ...layerOf(folder, ".git/info/exclude")];
      if (folder === this.top || parent === undefined) return own;
      return [...own, ...this.layersAt(parent).map((layer) => admitting(layer, folder))];
    });
  }
}

function isRepository(folder: FileId): boolean {
  return existsSync(childOf(folder, ".git"));
}

function layerOf(folder: FileId, name: string): Layer[] {
  const read = readText(childOf(folder, name));
  return read && "text" in read ? [{ base: childOf(folder, ""), rules: newRules().add(read.text) }] : [];
}

/** A folder that is entered although a layer ignores it was asked for by name, or let in again further down. */
function admitting(layer: Layer, folder: FileId): Layer {
  const path = `${folder.slice(layer.base.length)}/`;
  if (!layer.rules.ignores(path)) return layer;
  return {
    ...layer,
    rules: newRules()
      .add(layer.rules)
      .add(`!/${path.replace(/[\\*?[\]]/g, "\\$&")}`),
  };
}

function newRules(): Ignore {
  return ignore({ ignoreCase: false, allowRelativePaths: true });
}
