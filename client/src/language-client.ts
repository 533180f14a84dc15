import { type ExtensionContext, workspace } from "vscode";
import {
  DidSaveTextDocumentNotification,
  LanguageClient,
  RevealOutputChannelOn,
  TransportKind,
} from "vscode-languageclient/node";
import type { InitializationOptions } from "./shared";

export const SECTION = "entrypointLens";

const LANGUAGES = ["typescript", "typescriptreact", "javascript", "javascriptreact"];

const SCHEMES = ["file", "untitled"];

export const RECORDS = SCHEMES.map((scheme) => ({ scheme, pattern: "**/*.approval.{json,jsonc}" }));

export const DOCUMENTS = [
  ...SCHEMES.flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
  ...RECORDS,
  { scheme: "file", pattern: "**/{steamharness,package}.json" },
];

export function createClient(context: ExtensionContext): LanguageClient {
  const server = { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.stdio };
  const client: LanguageClient = new LanguageClient(SECTION, "Entrypoint Lens", server, {
    documentSelector: DOCUMENTS,
    diagnosticCollectionName: "entrypoint-lens",
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    synchronize: { configurationSection: SECTION },
    initializationOptions: (): InitializationOptions => ({
      companion: true,
      entrypointLens: workspace.getConfiguration().get(SECTION),
    }),
    middleware: {
      // VS Code keeps documents open whose files have gone, and only it knows which of them hold unsaved work.
      async didOpen(document, next) {
        await next(document);
        if (document.isDirty || document.isUntitled) return;
        const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
        await client.sendNotification(DidSaveTextDocumentNotification.type, { textDocument });
      },
    },
  });
  return client;
}
