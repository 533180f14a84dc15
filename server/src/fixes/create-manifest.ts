// Registers loose projects in a `steamharness.json`.

import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import type { Edit } from "../base/finding";
import type { Json, JsonObject } from "../base/json";
import { t } from "../base/messages";
import {
  ancestors,
  childOf,
  folderOf,
  isUntitled,
  isWithin,
  joinPath,
  MANIFEST,
  PACKAGE,
  relativePath,
} from "../base/paths";
import { quoted, titleFrom } from "../base/plain-text";
import type { FileId } from "../base/text-file";
import { insert } from "../edits/edit";
import { freshId } from "../edits/naming";
import { indentAt, layOut } from "../edits/style";
import type { EntryCode } from "../model/entry-code";
import { isChildManifest, isCurrent, missingFileFault } from "../model/manifest";
import type { Program, Project } from "../model/program";
import { manifestAt } from "../resolve/files";
import { isPlainPath, ROOT_MANIFEST } from "../sdk/manifest";
import type { Field } from "../sdk/shape";
import type { ManifestFile } from "../syntax/file";
import { type ArrayValue, fieldOf, itemsOf, textOf, toJson, type Value } from "../syntax/value";
import { obstacleTo } from "./offers";

export type Registration =
  | { readonly refusal: string }
  /** `created` says that the file of `edit` does not exist yet. */
  | { readonly edit: Edit; readonly created: boolean };

const ENTRIES = ROOT_MANIFEST.get("entries");

/** Registers `project`, and with it the other loose ones among `all` that belong in the same manifest. */
export function createManifest(project: Project, all: readonly Project[]): Registration {
  const { program } = project;
  const refusal = whyNot(project);
  if (refusal !== undefined) return { refusal };
  const folder = manifestFolderOf(program);
  const isCompanion = (other: Project): boolean =>
    other !== project && manifestFolderOf(other.program) === folder && whyNot(other) === undefined;

  const id = childOf(folder, MANIFEST);
  const manifest = manifestAt(program.files, folder, MANIFEST);
  const list = fieldOf(manifest?.root, "entries");
  const entries = entriesFor([project, ...all.filter(isCompanion)], folder, itemsOf(list));
  if (!isAllowed(ENTRIES, [...itemsOf(list).map(() => null), ...entries]))
    return { refusal: t("That would be more entries than a manifest may hold. Split the package.") };
  if (!program.files.exists(id)) {
    const file = { id, text: "" };
    return {
      edit: insert(file, 0, `${JSON.stringify(newManifest(program, folder, entries), null, 2)}\n`),
      created: true,
    };
  }
  const obstacle = manifest && obstacleTo([{ file: manifest }]);
  if (!manifest || obstacle !== undefined || list?.kind !== "array")
    return { refusal: obstacle ?? t("{0} has no list of entries that can be read. Correct that first.", MANIFEST) };
  return { edit: append(manifest, list, entries), created: false };
}

function whyNot({ program, executor }: Project): string | undefined {
  const { file, entries, executors } = program;
  if (isUntitled(file.id)) return t("Save this file in a folder first.");
  if (entries.some(({ listedIn }) => isCurrent(listedIn))) return t("{0} already lists this project.", MANIFEST);
  if (executor.kind === "conversation")
    return t(
      'A manifest lists workflows and bots. Give this executor the projectType "workflow", or write it as a bot.',
    );
  if (executors.length > 1)
    return t("A manifest names one executor for each file. Move the others to files of their own.");
  const folder = manifestFolderOf(program);
  const path = relativePath(folder, file.id);
  if (!isPlainPath(path) || path.startsWith("dist/"))
    return t("SteamHarness does not accept the path {0}. Move or rename the file.", quoted(path));
  // Such an entry may be this project's own, misspelt, and would keep the default and the schedules.
  const manifest = manifestAt(program.files, folder, MANIFEST);
  return manifest && missingFileFault(program.files, manifest, executor.kind);
}

function isAllowed(field: Field | undefined, value: Json): boolean {
  return field?.needs?.every(({ accepts }) => accepts(value, {})) ?? true;
}

/** The nearest package or top manifest. With neither, the nearest folder that holds all the project's files. */
function manifestFolderOf({ file, files, reached }: Program): FileId {
  const folders = ancestors(file.id);
  const isChild = (folder: FileId): boolean => {
    const manifest = manifestAt(files, folder, MANIFEST);
    return manifest !== undefined && isChildManifest(files, manifest);
  };
  const isTop = (folder: FileId): boolean =>
    !isChild(folder) && [MANIFEST, PACKAGE].some((name) => files.exists(childOf(folder, name)));
  const holdsAll = (folder: FileId): boolean => reached.every(({ id }) => isWithin(folder, id));
  return folders.find(isTop) ?? folders.find(holdsAll) ?? folderOf(file.id);
}

function newManifest({ files, name }: Program, folder: FileId, entries: readonly JsonObject[]): JsonObject {
  const about = manifestAt(files, folder, PACKAGE)?.root;
  const version = /^\d+\.\d+\.\d+/.exec(textOf(about, "version") ?? "")?.[0] ?? "0.1.0";
  const oldDefault = textOf(fieldOf(about, "steamHarness"), "defaultEntry");
  const first = entries.find(({ entryId }) => entryId === oldDefault) ?? entries[0];
  return {
    id: randomUUID(),
    name: textOf(about, "name")?.trim() || name,
    version,
    defaultEntry: first?.entryId,
    entries,
  };
}

function entriesFor(projects: readonly Project[], folder: FileId, listed: readonly Value[]): JsonObject[] {
  const taken = listed.flatMap((entry) => textOf(entry, "entryId") ?? []);
  const isOnly = projects.length + listed.length === 1;
  return projects.map(({ program, executor, entry: old }) => {
    const entry = relativePath(folder, program.file.id);
    const wish = freshId(old?.id ?? (isOnly ? "main" : nameInPath(entry)), []);
    const entryId = freshId(isAllowed(ENTRIES?.shape?.get("entryId"), wish) ? wish : `${wish}-entry`, taken);
    taken.push(entryId);
    const name = (old?.body.name?.trim() || (isOnly ? program.name : titleFrom(entryId))).slice(0, 256);
    return { entryId, root: ".", type: executor.kind, name, entry, ...(old && carriedOver(old, folder)) };
  });
}

/** What else an entry said in `package.json`, where older releases kept it. */
function carriedOver({ root, body: { object } }: EntryCode, folder: FileId): JsonObject {
  const configuration = textOf(object, "configuration");
  return {
    configuration: configuration && relativePath(folder, joinPath(root, configuration)),
    projectCard: toJson(fieldOf(object, "projectCard")),
    projectInfo: toJson(fieldOf(object, "projectInfo")),
    schedulePresets: toJson(fieldOf(object, "schedulePresets")),
  };
}

/** `billing` for `billing.ts` and for `billing/src/index.ts`. */
function nameInPath(path: string): string {
  const { dir, name } = posix.parse(path);
  return [...dir.split("/"), name].findLast((part) => !["", "src", "index", "executor"].includes(part)) ?? "main";
}

function append(manifest: ManifestFile, list: ArrayValue, entries: readonly JsonObject[]): Edit {
  const last = list.items.at(-1);
  const code = entries.map((entry) => `\n${JSON.stringify(entry, null, "\t")}`).join(",");
  return last
    ? insert(manifest, last.end, layOut(manifest, `,${code}`, indentAt(manifest, last.start)))
    : insert(
        manifest,
        list.start + 1,
        layOut(manifest, `${code.replaceAll("\n", "\n\t")}\n`, indentAt(manifest, list.start)),
      );
}
