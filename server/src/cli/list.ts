import { byName, problemCounts } from "../base/catalog-rows";
import { t } from "../base/messages";
import { printable } from "../base/plain-text";
import type { CatalogEntrypoint, CatalogProject, Marked } from "../protocol/catalog";
import { CheckedPaths } from "./checked-paths";
import { EXIT, type ExitCode, paint, pathFor, printLines } from "./terminal";

interface Row {
  readonly text: string;
  readonly children: readonly Row[];
}

export async function list(
  paths: readonly string[],
  { exclude }: { readonly exclude?: readonly string[] },
): Promise<ExitCode> {
  const checked = await CheckedPaths.of(paths, exclude);
  const projects = checked
    .projects()
    .map((project) => ({ ...checked.service.catalogOf(project), path: pathFor(project.program.file.id) }))
    .toSorted(byName);
  await printLines(projects.map(projectRow).flatMap(({ text, children }) => [text, ...draw(children)]));
  return checked.confirmComplete() ? EXIT.clean : EXIT.failed;
}

function projectRow(project: CatalogProject): Row {
  const { name, path, kind, grouped, groups } = project;
  const children = grouped
    ? groups.map((group) => row(group.title, [group.id], group, group.entrypoints.map(entrypointRow)))
    : groups.flatMap(({ entrypoints }) => entrypoints.map(entrypointRow));
  const { text } = row(name, [path, kind === "workflow" ? undefined : kind], project, []);
  return { text: paint.bold(text), children };
}

function entrypointRow(entrypoint: CatalogEntrypoint): Row {
  return row(entrypoint.title, [entrypoint.id, entrypoint.isDefault ? t("default") : undefined], entrypoint, []);
}

function row(label: string, notes: readonly (string | undefined)[], marked: Marked, children: readonly Row[]): Row {
  const note = printable(notes.filter(Boolean).join(" · "));
  const problems = problemCounts(marked, t);
  const colour = marked.errors > 0 ? paint.red : paint.yellow;
  return {
    text: [printable(label), note && paint.dim(note), problems && colour(problems)].filter(Boolean).join("  "),
    children,
  };
}

function draw(rows: readonly Row[]): string[] {
  return rows.flatMap(({ text, children }, index) => {
    const [branch, trunk] = index === rows.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return [branch + text, ...draw(children).map((line) => trunk + line)];
  });
}
