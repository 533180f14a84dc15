import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import { cached } from "../base/collections";
import type { Finding, RuleInfo } from "../base/finding";
import { locale } from "../base/messages";
import { type FileId, rangeOf } from "../base/text-file";
import { idOfPath, uriOf } from "../host/identity";
import { rulePagePath } from "../ide/rules";
import { toLocation, uriOfClosed } from "./convert";
import type { Session } from "./session";

export const SOURCE = "entrypoint-lens";

const pages = new Map<RuleInfo, { href: string }>();

export function toDiagnostic(finding: Finding): Diagnostic {
  const { rule, message, related } = finding;
  return {
    range: rangeOf(finding),
    severity: rule.severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code: rule.code,
    codeDescription: cached(pages, rule, () => ({
      href: uriOf(idOfPath(join(__dirname, rulePagePath(locale(), rule.code)))),
    })),
    source: SOURCE,
    message,
    relatedInformation: related?.map((place) => ({ location: toLocation(place), message: place.message })),
  };
}

/** An open document hears of each of its versions. Any other hears only when its diagnostics change. */
export function publishDiagnostics(session: Session): void {
  const { connection, service, open } = session;
  const published = new Map<FileId, { uri: string; version: number | undefined; diagnostics: readonly Diagnostic[] }>();

  session.onResults((touched) => {
    const sent: Promise<void>[] = [];
    for (const id of touched) {
      const { uri = uriOfClosed(id), version } = open.get(id)?.buffer ?? {};
      const diagnostics = service.findingsIn(id).map(toDiagnostic);
      const before = published.get(id) ?? { uri, version: undefined, diagnostics: [] };
      if (version === undefined && diagnostics.length === 0) published.delete(id);
      else published.set(id, { uri, version, diagnostics });

      if (before.uri !== uri && before.diagnostics.length > 0)
        sent.push(connection.sendDiagnostics({ uri: before.uri, diagnostics: [] }));
      const isKnown =
        before.uri === uri &&
        (version === undefined || version === before.version) &&
        isDeepStrictEqual(before.diagnostics, diagnostics);
      if (!isKnown) sent.push(connection.sendDiagnostics({ uri, version, diagnostics }));
    }
    return Promise.all(sent);
  });
}
