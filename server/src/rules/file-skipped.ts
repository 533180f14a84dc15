import { t } from "../base/messages";
import type { Rule } from "./rule";

export const fileSkipped: Rule = {
  code: "file-skipped",
  severity: "error",
  meansUnchecked: true,
  summary: () =>
    t(
      "A file that is unreadable, too large or nested too deeply is not checked, and is reported so that it never passes in silence.",
    ),

  skipped: ({ reason }) => [{ span: { start: 0, end: 0 }, message: t("Not checked: {0}", reason) }],
};
