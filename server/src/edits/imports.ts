import { posix } from "node:path";
import type { Edit } from "../base/finding";
import { folderOf, relativePath } from "../base/paths";
import { textAt } from "../base/text-file";
import type { Program } from "../model/program";
import { isRelative } from "../resolve/specifiers";
import type { ImportStatement } from "../syntax/facts";
import type { SourceFile } from "../syntax/file";
import { erase, insert } from "./edit";
import { BLANK_LINE, headerEnd } from "./header";
import { insertInto, removeFrom } from "./lists";
import { literal, literalIn, matchAt, pastTrailingComments, semicolonOf, styleOf, withOwnLines } from "./style";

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
  const header = headerEnd(file);
  if (header === 0) return insert(file, 0, code + lineEnd + lineEnd);
  const isSpaced = matchAt(file, BLANK_LINE, header) !== undefined;
  return insert(file, header, isSpaced ? lineEnd + lineEnd + code : lineEnd + code + lineEnd);
}

/** SteamHarness finds a workflow's file as it is written, or else by adding `.ts` to a name with no dot or in place of `.js`. */
function specifierFor(file: SourceFile, target: SourceFile): string {
  const relative = relativePath(folderOf(file.id), target.id);
  const path = relative.startsWith("../") ? relative : `./${relative}`;
  const habit = file.facts.links.flatMap(({ specifier }) => (isRelative(specifier) ? [posix.extname(specifier)] : []));
  if (!path.endsWith(".ts") || habit.some((written) => /^\.[cm]?tsx?$/.test(written))) return path;
  const stem = path.slice(0, -".ts".length);
  const short = stem.replace(/(?<=[^.])\/index$/, "");
  const needsExtension = posix.extname(short) !== "" || habit.some((written) => /^\.[cm]?jsx?$/.test(written));
  return needsExtension ? `${stem}.js` : short;
}
