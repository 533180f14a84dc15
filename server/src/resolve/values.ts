import type { Code, FunctionCode } from "../syntax/body";
import { bindingAt, functionOf } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { fieldOf, type Value } from "../syntax/value";
import { resolveExport, resolveName } from "./bindings";
import type { Modules } from "./modules";

/** A value, and the file that it is written in. */
export interface Written {
  readonly file: SourceFile;
  readonly value: Value;
}

/** What a name was first given, through other names and imports. Any other value is itself. */
export function firstValueOf(modules: Modules, file: SourceFile, value: Value | undefined): Written | undefined {
  const seen = new Set<Value>();
  let at = value && { file, value };
  while (at?.value.kind === "name") {
    if (seen.has(at.value)) return undefined;
    seen.add(at.value);
    const found = resolveName(modules, at.file, at.value);
    at =
      found.kind === "found" && found.definition.value
        ? { file: found.file, value: found.definition.value }
        : undefined;
  }
  return at;
}

export interface Callable {
  readonly file: SourceFile;
  readonly code: FunctionCode;
}

/** The function of the project that a value is, or names. */
export function functionBehind(modules: Modules, file: SourceFile, value: Value | undefined): Callable | undefined {
  const written = firstValueOf(modules, file, value);
  const code = written && functionOf(written.file.facts, written.value);
  return code && { file: written.file, code };
}

/** The same for what stands in a body, such as a callee. It may belong to a constant object, or to a module. */
export function functionCalledBy(modules: Modules, file: SourceFile, code: Code): Callable | undefined {
  if (code.kind === "function") return { file, code };
  if (code.kind === "name") return functionBehind(modules, file, code);
  if (code.kind !== "read" || code.object.kind !== "name" || code.key.kind !== "text") return undefined;
  const binding = bindingAt(file.facts, code.object.name, code.start);
  const module =
    binding?.kind === "import" && binding.imported === "*" ? modules.target(file, binding.specifier) : undefined;
  const exported = module?.kind === "source" ? resolveExport(modules, module, code.key.text) : undefined;
  if (exported?.kind === "found") return functionBehind(modules, exported.file, exported.definition.value);
  const owner = firstValueOf(modules, file, code.object);
  return owner && functionBehind(modules, owner.file, fieldOf(owner.value, code.key.text));
}
