import { config, t } from "@vscode/l10n";
import chinese from "../../../l10n/bundle.l10n.zh-cn.json";

export { t };

export const LOCALES = ["en", "zh-cn"] as const;
export type Locale = (typeof LOCALES)[number];

let current: Locale = "en";

/** Takes a tag as editors and shells write it: `zh-CN`, `zh_CN.UTF-8`, `zh-Hans`, `en-US`. */
export function useLocale(tag: string | undefined): void {
  current = tag?.toLowerCase().startsWith("zh") ? "zh-cn" : "en";
  config({ contents: current === "zh-cn" ? chinese : {} });
}

export function locale(): Locale {
  return current;
}

export function listed(items: readonly string[], show = (item: string): string => item): string {
  const most = 20;
  const shown = items.slice(0, most).map(show).join(t(", "));
  return items.length > most ? t("{0} and {1} more", shown, items.length - most) : shown;
}
