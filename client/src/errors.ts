import { window } from "vscode";
import { withoutMarkup } from "./shared";

/** VS Code's own error message would turn a link in the user's text into a live one. */
export async function showingErrors<T>(task: () => T): Promise<Awaited<T> | undefined> {
  try {
    return await task();
  } catch (error) {
    return void window.showErrorMessage(withoutMarkup(error instanceof Error ? error.message : String(error)));
  }
}
