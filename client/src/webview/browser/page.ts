// Runs inside a webview. It shows the markup that the extension sends, and reports clicks.

import type { Drawing, PageMessage } from "../messages";

const editor = acquireVsCodeApi();
let shownView: string | undefined;
/** The view before this one, so that the way back leads to where the reader was. */
let left: { readonly view: string | undefined; readonly scroll: number } | undefined;

export function startPage(): void {
  window.addEventListener("message", ({ data }: MessageEvent<Drawing>) => draw(data));
  document.addEventListener("click", ({ target }) => {
    const action = target instanceof Element ? target.closest("button")?.dataset.action : undefined;
    if (action !== undefined) post({ kind: "action", action: JSON.parse(action) });
  });
  post({ kind: "ready" });
}

export function post(message: PageMessage<unknown>): void {
  editor.postMessage(message);
}

/** What the user opened, and where the keyboard is, outlive a redraw. */
function draw({ html, view, focus }: Drawing): void {
  const main = document.querySelector("main");
  if (!main) return;
  const focused = controls().find((control) => control === document.activeElement);
  const opened = new Set([...main.querySelectorAll("details[open]")].map(({ id }) => id));
  const scroll = window.scrollY;
  main.innerHTML = html;
  for (const details of main.querySelectorAll("details")) details.open = opened.has(details.id);

  const isNewView = view !== shownView;
  if (focused && document.hasFocus()) {
    const wanted = (isNewView ? focus : undefined) ?? keyOf(focused);
    (controls().find((control) => keyOf(control) === wanted) ?? main).focus({ preventScroll: true });
  }
  if (isNewView) {
    window.scrollTo(0, left?.view === view ? left.scroll : 0);
    if (focus !== undefined) document.getElementById(focus)?.scrollIntoView({ block: "nearest" });
    left = { view: shownView, scroll };
    shownView = view;
  }
  announce(main.querySelector("h1")?.textContent ?? "");
}

function controls(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("button, summary")];
}

function keyOf(control: HTMLElement): string {
  return control.id || control.outerHTML;
}

/** Screen readers read out the headline when it changes. */
function announce(headline: string): void {
  const announcement = document.querySelector("#announcement");
  if (announcement && announcement.textContent !== headline) announcement.textContent = headline;
}
