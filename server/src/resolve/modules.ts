import { cached } from "../base/collections";
import { isUntitled, isWithin, PACKAGE } from "../base/paths";
import type { FileId } from "../base/text-file";
import type { SkippedFile, SourceFile } from "../syntax/file";
import { textOf } from "../syntax/value";
import type { Files } from "./files";
import { manifestAt } from "./files";
import { candidatesFor, isRelative } from "./specifiers";

export interface Unreachable {
  readonly kind: "unreachable";
  /** `unknown`: the file could not be looked at, which is reported elsewhere or not at all. */
  readonly why: "package" | "missing" | "outside" | "unknown";
}

type Target = SourceFile | SkippedFile | Unreachable;

interface StarExports {
  readonly offering: ReadonlyMap<string, readonly SourceFile[]>;
  /** Targets with stars of their own, which may offer any name. */
  readonly barrels: readonly SourceFile[];
  readonly incomplete: boolean;
}

/** The import graph under one root. */
export class Modules {
  private readonly targets = new Map<SourceFile, Map<string, Target>>();
  private readonly stars = new Map<SourceFile, StarExports>();

  constructor(
    private readonly files: Files,
    private readonly root: FileId,
  ) {}

  target(importer: SourceFile, specifier: string): Target {
    const known = cached(this.targets, importer, () => new Map<string, Target>());
    return cached(known, specifier, () => this.locate(importer, specifier));
  }

  /** `entry` and all that it reaches, depth first in the order of the imports. */
  reachedFrom(entry: SourceFile): (SourceFile | SkippedFile)[] {
    const reached = new Set<SourceFile | SkippedFile>();
    const pending: Target[] = [entry];
    for (let file = pending.pop(); file; file = pending.pop()) {
      if (file.kind === "unreachable" || reached.has(file)) continue;
      reached.add(file);
      if (file.kind === "skipped") continue;
      for (const specifier of file.facts.specifiers.toReversed()) pending.push(this.target(file, specifier));
    }
    return [...reached];
  }

  /** Indexed by name, so that a barrel of a thousand files is not searched a thousand times. */
  starExports(file: SourceFile): StarExports {
    return cached(this.stars, file, () => {
      const targets = file.facts.starExports.map((specifier) => this.target(file, specifier));
      const sources = targets.filter((target) => target.kind === "source");
      const offering = new Map<string, SourceFile[]>();
      for (const source of sources) {
        for (const name of source.facts.exports.keys()) cached(offering, name, () => []).push(source);
      }
      return {
        offering,
        barrels: sources.filter(({ facts }) => facts.starExports.length > 0),
        incomplete: targets.some(({ kind }) => kind === "skipped"),
      };
    });
  }

  private locate(importer: SourceFile, specifier: string): Target {
    if (isUntitled(importer.id)) return { kind: "unreachable", why: "unknown" };
    if (!isRelative(specifier)) return { kind: "unreachable", why: "package" };
    const mainOf = (folder: FileId): string | undefined =>
      textOf(manifestAt(this.files, folder, PACKAGE)?.root, "main");
    for (const id of candidatesFor(importer.id, specifier, mainOf)) {
      if (!isWithin(this.root, id)) {
        if (this.files.exists(id)) return { kind: "unreachable", why: "outside" };
        continue;
      }
      const file = this.files.read(id);
      if (file && file.kind !== "manifest") return file;
    }
    return { kind: "unreachable", why: "missing" };
  }
}
