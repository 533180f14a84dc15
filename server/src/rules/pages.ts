import type { Locale } from "../base/messages";

/** Where the build puts a rule's explanation, from the folder of the bundles. VS Code opens this suffix as a preview. */
export function rulePagePath(locale: Locale, code: string): string {
  return `rules/${locale}/${code}.entrypoint-lens.md`;
}
