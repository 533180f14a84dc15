// Runs inside the panel. It shows the markup that the extension sends, and reports clicks.

const editor = acquireVsCodeApi();
const main = document.querySelector("main");
const announcement = document.querySelector("#announcement");
const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("button, summary")];

const view = (): string | undefined => document.querySelector("nav")?.dataset.view;
let tableScroll = 0;

window.addEventListener("message", ({ data }: MessageEvent<unknown>) => {
  if (!main || !announcement || typeof data !== "string") return;
  // What the user opened, and where the keyboard is, outlive a redraw.
  const focused = controls().find((control) => control === document.activeElement)?.outerHTML;
  const opened = [...main.querySelectorAll("details[open]")].map(({ id }) => id);
  const viewBefore = view();
  if (viewBefore === "table") tableScroll = window.scrollY;
  main.innerHTML = data;
  for (const details of main.querySelectorAll("details")) details.open = opened.includes(details.id);
  if (focused !== undefined && document.hasFocus())
    (controls().find(({ outerHTML }) => outerHTML === focused) ?? main).focus({ preventScroll: true });
  // A record opens at its route, and the way back leads to the row that was left.
  if (view() !== viewBefore) window.scrollTo(0, view() === "table" ? tableScroll : 0);
  const headline = main.querySelector("h1")?.textContent ?? "";
  if (announcement.textContent !== headline) announcement.textContent = headline;
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element ? target.closest("button")?.dataset.action : undefined;
  if (action !== undefined) editor.postMessage(JSON.parse(action));
});

editor.postMessage({ kind: "ready" });
