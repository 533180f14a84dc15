import { cached } from "../base/collections";
import { bindingAt, type Export } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import type { Binding, Definition, Imported } from "../syntax/scope";
import type { ValueOf } from "../syntax/value";
import type { Modules, Unreachable } from "./modules";

export interface Found {
  readonly kind: "found";
  readonly file: SourceFile;
  readonly definition: Definition;
}

export interface Unresolved {
  readonly kind: "unresolved";
  readonly why: Unreachable["why"] | "undeclared" | "type-only" | "namespace" | "not-exported" | "ambiguous" | "cycle";
  /** The import at which the trail ends, and the file that has it. */
  readonly specifier: string;
  readonly importer: SourceFile;
}

export type Resolution = Found | Unresolved;

type Via = Pick<Unresolved, "specifier" | "importer">;

/** One hop along imports and re-exports. */
interface Hop extends Via {
  readonly file: SourceFile;
  readonly name: string;
  readonly from: Hop | undefined;
}

/** A thousand entrypoints may name one import. */
const resolutions = new WeakMap<Modules, Map<Export, Resolution>>();

/** Follows a name to its definition, as the module system would. */
export function resolveName(
  modules: Modules,
  file: SourceFile,
  name: Pick<ValueOf<"name">, "name" | "start">,
): Resolution {
  const binding = bindingAt(file.facts, name.name, name.start);
  if (!binding) return { kind: "unresolved", why: "undeclared", specifier: "", importer: file };
  return resolveLink(modules, file, binding);
}

/** Follows one of a file's exports to its definition. */
export function resolveExport(modules: Modules, file: SourceFile, name: string): Resolution {
  return new Search(modules).fromExport({ file, name, specifier: "", importer: file, from: undefined });
}

function resolveLink(modules: Modules, file: SourceFile, binding: Binding): Resolution {
  if (binding.kind === "definition") return { kind: "found", file, definition: binding };
  const known = cached(resolutions, modules, () => new Map<Export, Resolution>());
  return cached(known, binding, () => new Search(modules).fromImport(file, binding));
}

/** Keeps its own stack, since a chain of re-exports may be longer than the call stack. */
class Search {
  private readonly pending: Hop[] = [];
  private readonly seen = new Set<string>();
  private readonly found = new Map<Definition, Found>();
  private failure: Unresolved | undefined;
  /** The last import that asked a file for the name. */
  private lastNamed: Via | undefined;

  constructor(private readonly modules: Modules) {}

  fromImport(file: SourceFile, start: Imported): Resolution {
    this.follow(file, start, undefined);
    return this.finish({ specifier: start.specifier, importer: file });
  }

  fromExport(hop: Hop): Resolution {
    this.pending.push(hop);
    return this.finish(hop);
  }

  private finish({ specifier, importer }: Via): Resolution {
    for (let hop = this.pending.pop(); hop; hop = this.pending.pop()) this.visit(hop);
    if (this.found.size > 1) return { kind: "unresolved", why: "ambiguous", specifier, importer };
    const [found] = this.found.values();
    return (
      found ??
      this.failure ?? { kind: "unresolved", why: "not-exported", ...(this.lastNamed ?? { specifier, importer }) }
    );
  }

  private visit(hop: Hop): void {
    const { file, name } = hop;
    const key = `${name} ${file.id}`;
    if (this.seen.has(key)) {
      if (!this.failure && returnsToItself(hop)) this.fail("cycle", hop);
      return;
    }
    this.seen.add(key);
    const exported = file.facts.exports.get(name);
    if (exported) return this.follow(file, exported, hop);
    if (name === "default") return;
    const { offering, barrels, incomplete, broken } = this.modules.starExports(file);
    if (incomplete) this.fail("unknown", hop);
    if (broken) this.fail(broken.why, { specifier: broken.specifier, importer: file });
    for (const next of new Set([...(offering.get(name) ?? []), ...barrels]))
      this.pending.push({ ...hop, file: next, from: hop });
  }

  private follow(file: SourceFile, link: Export, from: Hop | undefined): void {
    if (link.kind === "definition") return void this.found.set(link, { kind: "found", file, definition: link });
    const via =
      link.kind === "import"
        ? { specifier: link.specifier, importer: file }
        : (from ?? { specifier: "", importer: file });
    if (link.typeOnly) return this.fail("type-only", via);
    if (link.kind === "local") {
      const binding = file.facts.topLevel.get(link.name);
      return binding && this.follow(file, binding, from);
    }
    const target = this.modules.target(file, link.specifier);
    if (target.kind !== "source") return this.fail(target.kind === "skipped" ? "unknown" : target.why, via);
    if (link.imported === "*") return this.fail("namespace", via);
    this.lastNamed = via;
    this.pending.push({ ...via, file: target, name: link.imported, from });
  }

  private fail(why: Unresolved["why"], { specifier, importer }: Via): void {
    this.failure ??= { kind: "unresolved", why, specifier, importer };
  }
}

function returnsToItself(hop: Hop): boolean {
  for (let earlier = hop.from; earlier; earlier = earlier.from) {
    if (earlier.file === hop.file && earlier.name === hop.name) return true;
  }
  return false;
}
