import type { ExtensionContext } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { AssessmentPanel } from "./assessment/panel";
import type { EntrypointsView } from "./tree/view";

/** What a command may use. */
export interface Services {
  readonly context: ExtensionContext;
  readonly client: LanguageClient;
  readonly tree: EntrypointsView;
  readonly panel: AssessmentPanel;
}
