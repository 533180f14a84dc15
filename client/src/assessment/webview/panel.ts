// Runs inside the panel. It shows the markup that the extension sends, and reports clicks.

const editor = acquireVsCodeApi();
const main = document.querySelector("main");
const announcement = document.querySelector("#announcement");
const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("button, summary")];

window.addEventListener("message", ({ data }: MessageEvent<unknown>) => {
  if (!main || !announcement || typeof data !== "string") return;
  // What the user opened, and where the keyboard is, outlive a redraw.
  const focused = controls().find((control) => control === document.activeElement)?.outerHTML;
  const opened = [...main.querySelectorAll("details[open]")].map(({ id }) => id);
  main.innerHTML = data;
  for (const details of main.querySelectorAll("details")) details.open = opened.includes(details.id);
  if (focused !== undefined && document.hasFocus())
    (controls().find(({ outerHTML }) => outerHTML === focused) ?? main).focus();
  const headline = main.querySelector("h1")?.textContent ?? "";
  if (announcement.textContent !== headline) announcement.textContent = headline;
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element ? target.closest("button")?.dataset.action : undefined;
  if (action !== undefined) editor.postMessage(JSON.parse(action));
});

editor.postMessage({ kind: "ready" });
