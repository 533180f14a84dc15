import { type ExtensionContext, workspace } from "vscode";
import { LanguageClient, RevealOutputChannelOn, TransportKind } from "vscode-languageclient/node";
import type { InitializationOptions } from "./shared";

export const SECTION = "entrypointLens";

const LANGUAGES = ["typescript", "typescriptreact", "javascript", "javascriptreact"];

export const DOCUMENTS = [
  ...["file", "untitled"].flatMap((scheme) => [
    ...LANGUAGES.map((language) => ({ scheme, language })),
    { scheme, pattern: "**/*.approval.{json,jsonc}" },
  ]),
  { scheme: "file", pattern: "**/{steamharness,package}.json" },
];

export function createClient(context: ExtensionContext): LanguageClient {
  const server = { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.stdio };
  return new LanguageClient(SECTION, "Entrypoint Lens", server, {
    documentSelector: DOCUMENTS,
    diagnosticCollectionName: "entrypoint-lens",
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    synchronize: { configurationSection: SECTION },
    initializationOptions: (): InitializationOptions => ({
      companion: true,
      entrypointLens: workspace.getConfiguration().get(SECTION),
    }),
  });
}
