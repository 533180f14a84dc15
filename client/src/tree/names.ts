import { type CatalogProject, fileOfProject, groupBy } from "../shared";

/** The names to show, by key. Projects of one name also get the part of their paths in which they differ, or else their entries' ids. */
export function distinctNames(projects: readonly CatalogProject[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, namesakes] of groupBy(projects, (project) => project.name)) {
    const paths = namesakes.map(({ key }) => fileOfProject(key).split("/"));
    const differences = withoutSharedStart(withoutSharedStart(paths).map((path) => path.toReversed()));
    const labelled = namesakes.map(({ key, entryId }, index) => ({
      key,
      where: differences[index]?.toReversed().join("/") || (namesakes.length > 1 && entryId),
    }));
    for (const [where, same] of groupBy(labelled, (project) => project.where))
      for (const [index, { key }] of same.entries()) {
        const label = [where, same.length > 1 && index + 1].filter(Boolean).join(" ");
        names.set(key, label ? `${name} (${label})` : name);
      }
  }
  return names;
}

function withoutSharedStart(paths: readonly string[][]): string[][] {
  const [first = []] = paths;
  const shared = first.findIndex((part, index) => paths.some((path) => path[index] !== part));
  return paths.map((path) => path.slice(shared === -1 ? first.length : shared));
}
