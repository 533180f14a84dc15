import { readFileSync } from "node:fs";
import { type Locale, t } from "../server/src/base/messages";
import { RULES } from "../server/src/rules/check";
import { rulePagePath } from "../server/src/rules/pages";

/** A page for each rule, by path: its summary in the current language, and the examples from the manual. */
export function rulePages(locale: Locale): [string, string][] {
  const sections = readFileSync("docs/rules.md", "utf8").split(/^### /m);
  return RULES.map(({ code, severity, summary }) => {
    const section = sections.find((text) => text.startsWith(`${code}\n`)) ?? "";
    const [wrong, right] = translated(section).match(/^```[^]*?^```/gm) ?? [];
    const page = [
      `# ${code}`,
      `**${severity === "error" ? t("error") : t("warning")}** · ${summary()}`,
      `## ${t("Wrong")}\n\n${wrong}`,
      `## ${t("Right")}\n\n${right}`,
    ];
    return [rulePagePath(locale, code), `${page.join("\n\n")}\n`];
  });
}

function translated(examples: string): string {
  const places = new Map([
    ["an entrypoint", t("In an entrypoint")],
    ["another entrypoint", t("In another entrypoint")],
    ["the executor", t("In the executor")],
    ["the file", t("In the file")],
  ]);
  return examples.replace(/^\/\/ In (.*)$/gm, (_, place: string) => `// ${places.get(place) ?? t("In {0}", place)}`);
}
