import { posix } from "node:path";
import type { Edit } from "../base/finding";
import { folderOf, relativePath } from "../base/paths";
import { textAt } from "../base/text-file";
import type { Program } from "../model/program";
import { isRelative } from "../resolve/specifiers";
import type { ImportStatement } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { erase, insert } from "./edit";
import { insertInto, removeFrom } from "./lists";
import { literal, literalIn, pastTrailingComments, semicolonOf, styleOf, withOwnLines } from "./style";

export interface ImportedName {
  readonly exportedAs: string;
  readonly local: string;
}

/** Imports names from `target` in the file's own style, in place of any import that binds them now. */
export function importNames({ file, modules }: Program, target: SourceFile, names: readonly ImportedName[]): Edit[] {
  const { imports } = file.facts;
  const binds = (statement: ImportStatement): boolean =>
    names.some(({ local }) => statement.whole === local || statement.named.some((entry) => entry.local === local));
  const removals = imports.filter(binds).flatMap((statement) => unbind(file, statement, names));

  const whole = names.filter(({ exportedAs }) => exportedAs === "default").map(({ local }) => local);
  const named = names
    .filter(({ exportedAs }) => exportedAs !== "default")
    .map(({ exportedAs, local }) => (exportedAs === local ? local : `${exportedAs} as ${local}`));
  const open = imports.find(
    (statement) => !statement.typeOnly && !binds(statement) && modules.target(file, statement.specifier) === target,
  );
  if (open?.braces && whole.length === 0) {
    return [...removals, ...insertInto(file, { span: open.braces, entries: open.named }, open.named.at(-1), named)];
  }

  const clause = [...whole, ...(named.length > 0 ? [`{ ${named.join(", ")} }`] : [])].join(", ");
  const model = imports[0] && /(["'])(;?)$/.exec(textAt(file, imports[0]));
  const specifier = specifierFor(file, target);
  const source = model?.[1] ? literalIn(model[1], specifier) + model[2] : literal(file, specifier) + semicolonOf(file);
  return [
    addStatement(
      file,
      `import ${clause} from ${source}`,
      imports.findLast((other) => !binds(other)),
    ),
    ...removals,
  ];
}

/** Whether `importNames` can take `local` from the import that has it. */
export function canRebind({ facts }: SourceFile, local: string): boolean {
  return facts.imports.some(
    ({ whole, named }) => (whole === local && named.length === 0) || named.some((entry) => entry.local === local),
  );
}

function unbind(file: SourceFile, statement: ImportStatement, names: readonly ImportedName[]): Edit[] {
  const { whole, named } = statement;
  if (named.length + (whole === undefined ? 0 : 1) === 1)
    return [erase(file, withOwnLines(file, statement) ?? statement)];
  return named
    .filter((entry) => names.some(({ local }) => local === entry.local))
    .map((entry) => removeFrom(file, named, entry));
}

function addStatement(file: SourceFile, code: string, after: ImportStatement | undefined): Edit {
  const { lineEnd } = styleOf(file);
  if (after) return insert(file, pastTrailingComments(file, after.end), lineEnd + code);
  const [replaced] = file.facts.imports;
  if (replaced) return insert(file, replaced.start, code + lineEnd);
  // Only a shebang and directives must stay first; any other comment may belong to the first statement.
  const preamble =
    /^(?:(?:#!|\/\/\/|\/\/\s*@ts-(?:no)?check|["']use \w+["']).*(?:\r\n|\n|\r))*/.exec(file.text)?.[0] ?? "";
  return insert(file, preamble.length, code + lineEnd + lineEnd);
}

function specifierFor(file: SourceFile, target: SourceFile): string {
  const path = relativePath(folderOf(file.id), target.id);
  const extension = posix.extname(path);
  const stem = (path.startsWith("../") ? "" : "./") + path.slice(0, -extension.length);
  const habit = file.facts.specifiers.filter(isRelative).map((specifier) => posix.extname(specifier));
  if (habit.some((written) => /^\.[cm]?tsx?$/.test(written))) return stem + extension;
  const needsExtension = /^\.[cm]/.test(extension) || habit.some((written) => /^\.[cm]?jsx?$/.test(written));
  return needsExtension ? stem + extension.replace(/tsx?$/, "js") : stem.replace(/(?<=[^.])\/index$/, "");
}
