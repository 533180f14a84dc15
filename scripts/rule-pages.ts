import { readdirSync, readFileSync } from "node:fs";
import { type Locale, t } from "../server/src/base/messages";
import { RULES } from "../server/src/rules/check";
import { rulePagePath } from "../server/src/rules/pages";

const MANUAL = "docs/rules";

/** The manual's section on each rule, by code, with its wrong and its right example. */
export function ruleSections(): Map<string, { text: string; examples: string[] }> {
  const sections = readdirSync(MANUAL).flatMap((name) =>
    readFileSync(`${MANUAL}/${name}`, "utf8").split(/^## /m).slice(1),
  );
  return new Map(
    sections.map((text) => [
      text.slice(0, text.indexOf("\n")),
      { text, examples: [...(text.match(/^```[^]*?^```/gm) ?? [])] },
    ]),
  );
}

/** A page for each rule, by path: its summary in the current language, and the examples from the manual. */
export function rulePages(locale: Locale): [string, string][] {
  const sections = ruleSections();
  const headings = [t("Wrong"), t("Right")];
  return RULES.map(({ code, severity, summary }) => {
    const examples = sections.get(code)?.examples ?? [];
    const page = [
      `# ${code}`,
      `**${severity === "error" ? t("error") : t("warning")}** · ${summary()}`,
      ...examples.map((example, index) => `## ${headings[index]}\n\n${translated(example)}`),
    ];
    return [rulePagePath(locale, code), `${page.join("\n\n")}\n`];
  });
}

function translated(examples: string): string {
  const places = new Map([
    ["an entrypoint", t("In an entrypoint")],
    ["another entrypoint", t("In another entrypoint")],
    ["the executor", t("In the executor")],
    ["a bot", t("In {0}", t("a bot"))],
    ["an entry", t("In {0}", t("an entry"))],
    ["a preset", t("In {0}", t("a schedule preset"))],
    ["the manifest", t("In {0}", t("a manifest"))],
    ["a loose project", t("In a loose project")],
    ["the file", t("In the file")],
  ]);
  return examples.replace(/^\/\/ In (.*)$/gm, (_, place: string) => `// ${places.get(place) ?? t("In {0}", place)}`);
}
