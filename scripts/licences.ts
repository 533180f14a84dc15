import { readdirSync, readFileSync } from "node:fs";

/** The licence texts of the packages that the bundles hold, which must travel with them. */
export function licencesOf(bundledFiles: readonly string[]): string {
  const folders = new Set(bundledFiles.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const sections = [...folders].toSorted().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const declared = /"license":\s*"([^"]+)"/.exec(readFileSync(`${folder}/package.json`, "utf8"))?.[1];
    const texts = files.map((name) => readFileSync(`${folder}/${name}`, "utf8").trim());
    return [`== ${folder.replace(/^.*node_modules\//, "")} (${declared})`, ...texts].join("\n\n");
  });
  return `${sections.join("\n\n")}\n`;
}
