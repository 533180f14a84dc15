import { present } from "../base/collections";
import type { Problem } from "../base/finding";
import { listed, t } from "../base/messages";
import { childOf, isWithin, joinPath, MANIFEST, relativePath } from "../base/paths";
import { quoted } from "../base/plain-text";
import type { Span } from "../base/span";
import type { FileId } from "../base/text-file";
import { changeString } from "../fixes/corrections";
import { completeIdsOf, unknownIdMessage } from "../model/definitions";
import {
  entriesDescribedIn,
  entriesOf,
  type Entry,
  type EntryBody,
  isCurrent,
  isRegistering,
  missingFileMessage,
} from "../model/manifest";
import { executorOf } from "../model/program";
import type { Files } from "../resolve/files";
import { buildFolderOf, isPlainPath } from "../sdk/manifest";
import { ID_PATTERN } from "../sdk/needs";
import type { ManifestFile } from "../syntax/file";
import { fieldOf, itemsOf, memberOf, membersOf, stringOf, type StringValue, textOf } from "../syntax/value";
import type { Rule } from "./rule";

export const manifestReference: Rule = {
  code: "manifest-reference",
  severity: "error",
  summary: () =>
    t(
      "What a manifest names must exist: each entry's folder and files, inside its root, the default and released entries, and the entrypoint of each preset.",
    ),

  *manifest(manifest, files) {
    if (manifest.brokenAt !== undefined) return;
    if (isCurrent(manifest)) yield* unknownEntries(manifest);
    for (const { child, root, folder, body } of entriesOf(files, manifest)) {
      if (!child || !isSound(manifest, child) || body?.manifest === manifest) continue;
      if (files.kindOf(childOf(root, MANIFEST)) !== "file") {
        yield {
          span: child,
          message: t("The folder {0} has no {1}. Correct the path, or add the file.", quoted(child.text), MANIFEST),
        };
      } else if (!staysIn(files, folder, root)) yield leadsOut(child);
    }
    for (const entry of entriesDescribedIn(files, manifest)) {
      if (!entry.body) continue;
      yield* missingFiles(files, entry, entry.body);
      yield* unknownEntrypoints(files, entry, entry.body);
    }
  },
};

/** A path of the wrong form is reported as that, and not looked for. */
function isSound(manifest: ManifestFile, path: StringValue): boolean {
  return !isCurrent(manifest) || isPlainPath(path.text);
}

function staysIn(files: Files, folder: FileId, id: FileId): boolean {
  return isWithin(files.realPath(folder), files.realPath(id));
}

function leadsOut(path: StringValue): Problem {
  return {
    span: path,
    message: t("{0} is a link that leads out of its root. Put the real file or folder there.", quoted(path.text)),
  };
}

function* unknownEntries(manifest: ManifestFile): Iterable<Problem> {
  const { root } = manifest;
  const written = itemsOf(fieldOf(root, "entries")).map((entry) => textOf(entry, "entryId"));
  const all = present(written);
  if (all.length === 0 || all.length < written.length || !all.every((id) => ID_PATTERN.test(id))) return;
  const release = fieldOf(root, "release");
  const released = itemsOf(fieldOf(release, "entries")).filter((item) => item.kind === "string");
  const unknown = (span: Span, id: string, known: readonly string[]): Problem[] =>
    known.includes(id)
      ? []
      : [
          {
            span,
            message: t("There is no entry {0} here. Use one of {1}.", quoted(id), listed(known, quoted)),
            fixes: () => changeString(manifest, { ...span, kind: "string", text: id }, known),
          },
        ];
  for (const id of present([stringOf(root, "defaultEntry"), ...released])) yield* unknown(id, id.text, all);
  const first = stringOf(release, "defaultEntry");
  if (first) yield* unknown(first, first.text, released.length > 0 ? released.map(({ text }) => text) : all);
  for (const { key, name = "" } of membersOf(fieldOf(release, "entryOverrides"))) yield* unknown(key, name, all);
}

function* missingFiles(files: Files, entry: Entry, { manifest, object, type, file }: EntryBody): Iterable<Problem> {
  const { id, folder, root, child } = entry;
  const isKanban = type?.text === "kanban";
  // Seen without its parent, a child knows neither its id nor the top folder.
  if (isKanban && id === undefined) return;
  const built = id === undefined || !isCurrent(manifest) ? undefined : buildFolderOf(id, child?.text ?? ".");
  if (
    isKanban &&
    built !== undefined &&
    !memberOf(object, "entry") &&
    !files.exists(joinPath(folder, `${built}/index.html`))
  ) {
    yield {
      span: type,
      message: t("This kanban has no page at {0}. Build it, or name its page in entry.", quoted(`${built}/index.html`)),
    };
  }
  const configuration = stringOf(object, "configuration");
  for (const path of present([
    file,
    configuration && { written: configuration, id: joinPath(root, configuration.text) },
  ])) {
    const { written } = path;
    if (!isSound(manifest, written)) continue;
    const isBuilt = path === file && built !== undefined && isWithin(childOf(folder, "dist"), path.id);
    if (isBuilt && !isWithin(joinPath(folder, built), path.id)) {
      yield { span: written, message: t("A built file of this entry must lie in {0}. Move it there.", quoted(built)) };
    } else if (files.kindOf(path.id) !== "file") {
      yield {
        span: written,
        message: missingFileMessage(path),
        fixes: () => (path === file && !isKanban ? changeString(manifest, written, executorPaths(files, root)) : []),
      };
    } else if (
      isCurrent(manifest) &&
      !staysIn(files, isBuilt || (isKanban && path === file) ? folder : root, path.id)
    ) {
      yield leadsOut(written);
    }
  }
}

function executorPaths(files: Files, root: FileId): string[] {
  return files.executorSources(root).map(({ id }) => relativePath(root, id));
}

function* unknownEntrypoints(files: Files, entry: Entry, { manifest, presets, type }: EntryBody): Iterable<Problem> {
  // Any preset of a bot is refused as such.
  const executor = presets.length > 0 && type?.text !== "bot" ? executorOf(files, entry) : undefined;
  const ids = executor && (executor.object && executor.kind !== "workflow" ? [] : completeIdsOf(executor));
  if (!ids || (ids.length === 0 && isRegistering(entry))) return;
  const known = new Set(ids);
  for (const value of present(presets.map((preset) => stringOf(preset, "entrypointId")))) {
    if (known.has(value.text.trim())) continue;
    yield {
      span: value,
      message:
        ids.length > 0
          ? unknownIdMessage(value.text, ids)
          : t("This entry has no entrypoints, so {0} names none. Remove it.", quoted(value.text)),
      fixes: () => changeString(manifest, value, ids),
    };
  }
}
