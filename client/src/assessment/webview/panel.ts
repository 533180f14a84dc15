// Runs inside the panel. It shows the markup that the extension sends, and reports clicks.

const editor = acquireVsCodeApi();
const main = document.querySelector("main");
const announcement = document.querySelector("#announcement");
const buttons = (): HTMLButtonElement[] => [...document.querySelectorAll("button")];

window.addEventListener("message", ({ data }: MessageEvent<unknown>) => {
  if (!main || !announcement || typeof data !== "string") return;
  const focused = buttons().find((button) => button === document.activeElement);
  main.innerHTML = data;
  if (focused && document.hasFocus()) {
    const isSame = ({ dataset, className }: HTMLButtonElement): boolean =>
      dataset.action === focused.dataset.action && className === focused.className;
    (buttons().find(isSame) ?? main).focus();
  }
  const headline = main.querySelector("h1")?.textContent ?? "";
  if (announcement.textContent !== headline) announcement.textContent = headline;
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element ? target.closest("button")?.dataset.action : undefined;
  if (action !== undefined) editor.postMessage(JSON.parse(action));
});

editor.postMessage({ kind: "ready" });
