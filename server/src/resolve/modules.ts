import { cached } from "../base/collections";
import { isUntitled, isWithin, PACKAGE } from "../base/paths";
import type { FileId } from "../base/text-file";
import type { Link } from "../syntax/facts";
import type { SkippedFile, SourceFile } from "../syntax/file";
import { textOf } from "../syntax/value";
import { type Files, manifestAt } from "./files";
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
  /** The first relative one that leads to no file of the project. */
  readonly broken: { readonly specifier: string; readonly why: Unreachable["why"] } | undefined;
}

/** A module's name as it is written in a file. */
export interface Import extends Link {
  readonly file: SourceFile;
}

/** The import graph under one root. */
export class Modules {
  private readonly targets = new Map<SourceFile, Map<string, Target>>();
  private readonly stars = new Map<SourceFile, StarExports>();

  constructor(
    private readonly files: Files,
    /** Without one, any relative import is followed. */
    private readonly root: FileId | undefined,
    private readonly find = (importer: SourceFile, specifier: string): Target => this.locate(importer, specifier),
  ) {}

  /** The same graph, in which an import that `follows` refuses leads to no file. */
  narrowed(follows: (importer: SourceFile, specifier: string, target: SourceFile) => boolean): Modules {
    return new Modules(this.files, this.root, (importer, specifier) => {
      const target = this.target(importer, specifier);
      const isLost = target.kind === "source" && !follows(importer, specifier, target);
      return isLost ? { kind: "unreachable", why: "missing" } : target;
    });
  }

  target(importer: SourceFile, specifier: string): Target {
    const known = cached(this.targets, importer, () => new Map<string, Target>());
    return cached(known, specifier, () => this.find(importer, specifier));
  }

  /** `entry` and all that it reaches, depth first in the order of the imports. */
  reachedFrom(entry: SourceFile): (SourceFile | SkippedFile)[] {
    const reached = new Set<SourceFile | SkippedFile>();
    const pending: (SourceFile | SkippedFile)[] = [entry];
    for (let file = pending.pop(); file; file = pending.pop()) {
      if (reached.has(file)) continue;
      reached.add(file);
      if (file.kind === "skipped") continue;
      for (const { specifier } of file.facts.links.toReversed()) {
        const target = this.target(file, specifier);
        if (target.kind !== "unreachable" && !this.hasDeclarations(target.id)) pending.push(target);
      }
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
      const [broken] = file.facts.starExports.flatMap((specifier, index) => {
        const target = targets[index];
        return target?.kind === "unreachable" && target.why !== "package" ? [{ specifier, why: target.why }] : [];
      });
      return {
        broken,
        offering,
        barrels: sources.filter(({ facts }) => facts.starExports.length > 0),
        incomplete: targets.some(({ kind }) => kind === "skipped"),
      };
    });
  }

  /** SteamHarness's resolution stops at the `.d.ts` beside a script, and leaves that out. */
  private hasDeclarations(id: FileId): boolean {
    const declarations = id.replace(/\.([cm]?)jsx?$/, ".d.$1ts");
    return declarations !== id && this.files.exists(declarations);
  }

  private isInside(id: FileId): boolean {
    return this.root === undefined || isWithin(this.root, id);
  }

  private locate(importer: SourceFile, specifier: string): Target {
    if (isUntitled(importer.id)) return { kind: "unreachable", why: "unknown" };
    if (!isRelative(specifier)) return { kind: "unreachable", why: "package" };
    const mainOf = (folder: FileId): string | undefined =>
      textOf(manifestAt(this.files, folder, PACKAGE)?.root, "main");
    for (const id of candidatesFor(importer.id, specifier, mainOf)) {
      if (!this.isInside(id)) {
        if (this.files.kindOf(id) === "file") return { kind: "unreachable", why: "outside" };
        continue;
      }
      const file = this.files.read(id);
      if (!file || file.kind === "manifest") continue;
      // A link may lead out.
      return this.isInside(file.id) ? file : { kind: "unreachable", why: "outside" };
    }
    return { kind: "unreachable", why: "missing" };
  }
}

export function importOf(file: SourceFile, specifier: string): Import | undefined {
  const link = file.facts.links.find((other) => other.specifier === specifier);
  return link && { ...link, file };
}
