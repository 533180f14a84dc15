// Runs inside the page. It is drawn here and not by the extension, so that typing in the form waits for nothing.

import { h, render } from "preact";
import { useLocale } from "../../../../server/src/base/messages";
import type { PageState } from "../messages";
import { sayReady } from "../view/editor";
import { Page } from "../view/page";

useLocale(document.documentElement.lang);
window.addEventListener("message", ({ data: state }: MessageEvent<PageState>) => {
  const main = document.querySelector("main");
  if (main) render(h(Page, { key: state.signals.subject, state }), main);
});
sayReady();
