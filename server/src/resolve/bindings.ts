import { cached } from "../base/collections";
import { bindingAt, type Definition, type Export, topLevelBindings } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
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
  /** The import at which the trail ends. */
  readonly specifier: string;
}

export type Resolution = Found | Unresolved;

/** One hop along imports and re-exports. */
interface Hop {
  readonly file: SourceFile;
  readonly name: string;
  readonly specifier: string;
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
  if (!binding) return { kind: "unresolved", why: "undeclared", specifier: "" };
  if (binding.kind === "definition") return { kind: "found", file, definition: binding };
  const known = cached(resolutions, modules, () => new Map<Export, Resolution>());
  return cached(known, binding, () => new Search(modules).run(file, binding));
}

/** Keeps its own stack, since a chain of re-exports may be longer than the call stack. */
class Search {
  private readonly pending: Hop[] = [];
  private readonly seen = new Set<string>();
  private readonly found = new Map<Definition, Found>();
  private failure: Unresolved | undefined;

  constructor(private readonly modules: Modules) {}

  run(file: SourceFile, start: Export): Resolution {
    this.follow(file, start, undefined);
    const specifier = start.kind === "import" ? start.specifier : "";
    for (let hop = this.pending.pop(); hop; hop = this.pending.pop()) this.visit(hop);
    if (this.found.size > 1) return { kind: "unresolved", why: "ambiguous", specifier };
    const [found] = this.found.values();
    return found ?? this.failure ?? { kind: "unresolved", why: "not-exported", specifier };
  }

  private visit(hop: Hop): void {
    const { file, name, specifier } = hop;
    const key = `${name} ${file.id}`;
    if (this.seen.has(key)) {
      if (!this.failure && returnsToItself(hop)) this.fail("cycle", specifier);
      return;
    }
    this.seen.add(key);
    const exported = file.facts.exports.get(name);
    if (exported) return this.follow(file, exported, hop);
    if (name === "default") return;
    const { offering, barrels, incomplete } = this.modules.starExports(file);
    if (incomplete) this.fail("unknown", specifier);
    for (const next of new Set([...(offering.get(name) ?? []), ...barrels])) {
      this.pending.push({ file: next, name, specifier, from: hop });
    }
  }

  private follow(file: SourceFile, link: Export, from: Hop | undefined): void {
    if (link.kind === "definition") return void this.found.set(link, { kind: "found", file, definition: link });
    const specifier = link.kind === "import" ? link.specifier : (from?.specifier ?? "");
    if (link.typeOnly) return this.fail("type-only", specifier);
    if (link.kind === "local") {
      const binding = topLevelBindings(file.facts).get(link.name);
      return binding && this.follow(file, binding, from);
    }
    const target = this.modules.target(file, specifier);
    if (target.kind !== "source") this.fail(target.kind === "skipped" ? "unknown" : target.why, specifier);
    else if (link.imported === "*") this.fail("namespace", specifier);
    else this.pending.push({ file: target, name: link.imported, specifier, from });
  }

  private fail(why: Unresolved["why"], specifier: string): void {
    this.failure ??= { kind: "unresolved", why, specifier };
  }
}

function returnsToItself(hop: Hop): boolean {
  for (let earlier = hop.from; earlier; earlier = earlier.from) {
    if (earlier.file === hop.file && earlier.name === hop.name) return true;
  }
  return false;
}
