// `steamharness.json`.

import { asObject, isList } from "../base/json";
import { listed, t } from "../base/messages";
import { isSourcePath } from "../base/paths";
import { isBlank } from "../base/plain-text";
import { description } from "./fields";
import {
  ABSENT,
  atMostCharacters,
  atMostItems,
  DASHED_WORD,
  eachValue,
  ID,
  matching,
  need,
  NOT_BLANK,
  number,
  oneOf,
  required,
  SOME_ITEMS,
  STRING,
  text,
  words,
} from "./needs";
import { PRESET } from "./presets";
import { type Field, refused, shape, type Variant } from "./shape";

const subject = "manifest";

export const ENTRY_TYPES = ["workflow", "bot", "kanban"] as const;
/** The type of an entry in the releases before bots. */
export const OLD_ENTRY_TYPE = "conversation";

const RESERVED_ID = /^(?:steamharness|cache|reports|release|tmp|con|prn|aux|nul|com[1-9]|lpt[1-9])$/;

export function isPlainPath(path: string): boolean {
  return (
    !/[\\?#:\0]/.test(path) &&
    !isBlank(path) &&
    path.split("/").every((part) => !["", ".", "..", "node_modules", ".git"].includes(part))
  );
}

/** Where the files that are built for an entry lie, from the top folder. */
export function buildFolderOf(entryId: string, root: string): string {
  return root === "."
    ? `dist/steamharness/build/${entryId}`
    : `dist/steamharness/entries/${encodeURIComponent(root.toWellFormed())}/build/${entryId}`;
}

export const PATH = text(
  () => t("a relative path with /, and with no part that is ., .., node_modules or .git"),
  isPlainPath,
);
const COLOUR = matching(/^#[\da-f]{6}$/i, () => t("a colour as #RRGGBB"));
export const UUID = matching(/^[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/i, () =>
  t("a UUID"),
);

const CARD = shape(
  { subject, noun: () => t("a project card") },
  {
    icon: { type: "string", describe: () => t("The name of the icon.") },
    iconUrl: {
      type: "string",
      needs: [
        text(
          () => t("an http or https address"),
          (url) => /^\s*https?:/i.test(url) && URL.canParse(url),
        ),
      ],
      describe: () => t("The address of an icon of your own."),
    },
    iconColor: { type: "string", needs: [COLOUR], describe: () => t("The colour of the icon.") },
    iconBackgroundColor: { type: "string", needs: [COLOUR], describe: () => t("The colour behind the icon.") },
    kind: refused(() => t("SteamHarness sets this itself.")),
  },
);

const SPECIFIC: Variant = {
  noun: () => t("support for specific platforms"),
  trigger: ({ mode }) => (mode === "specific" ? "mode" : undefined),
  needs: [["platforms", required(SOME_ITEMS)]],
};

const PLATFORM_SUPPORT = shape(
  { subject, noun: () => t("the supported platforms"), variants: [SPECIFIC] },
  {
    mode: {
      type: "string",
      required: true,
      ...words("agnostic", "specific"),
      describe: () => t("Whether it runs anywhere, or only on the listed platforms."),
    },
    platforms: { type: "unknown[]", describe: () => t("The platforms that it runs on.") },
  },
);

/** Nothing is known of a declaration but its id, nor whether it is an object or that id alone. */
const DECLARED_IDS = need(
  () => t("made of ids that are {0}", DASHED_WORD.describe()),
  (value, owner) => {
    const ids = isList(value)
      ? value.map((item) => asObject(item)?.id ?? item)
      : asObject(value)
        ? Object.keys(value ?? {})
        : [null];
    return ids.every((id) => DASHED_WORD.accepts(id, owner));
  },
);

const INFO = shape(
  { subject, noun: () => t("the project's information"), otherKeys: "refused" },
  {
    localizedNames: {
      type: "Record<string, string>",
      needs: [eachValue(STRING)],
      describe: () => t("The name in other languages, by locale."),
    },
    declarations: {
      type: "unknown",
      needs: [DECLARED_IDS],
      describe: () => t("What the project declares about itself."),
    },
    platformSupport: { type: "PlatformSupport", shape: PLATFORM_SUPPORT, describe: () => t("Where the project runs.") },
  },
);

const PRESENTATION = {
  projectCard: { type: "Card", shape: CARD, describe: () => t("How it looks in lists of projects.") },
  projectInfo: { type: "Info", shape: INFO, describe: () => t("Its names in other languages, and where it runs.") },
} satisfies Record<string, Field>;

const ENTRY_FILES: readonly Variant[] = [
  {
    noun: () => t("an entry that runs code"),
    trigger: ({ type }) => (type === "workflow" || type === "bot" ? "type" : undefined),
    needs: [["entry", required(text(() => t("the path of a TypeScript or JavaScript file"), isSourcePath))]],
  },
  {
    noun: () => t("a kanban"),
    trigger: ({ type }) => (type === "kanban" ? "type" : undefined),
    needs: [["entry", matching(/\.html$/i, () => t("the path of an .html file"))]],
  },
  {
    noun: () => t("an entry that is no workflow"),
    trigger: ({ type }) => (type === "bot" || type === "kanban" ? "type" : undefined),
    needs: [["schedulePresets", ABSENT]],
  },
];

/** What an entry says of itself: in the list where its root is ".", and otherwise in its own folder's manifest. */
const BODY = {
  type: {
    type: "string",
    required: true,
    values: ENTRY_TYPES,
    needs: [
      { ...oneOf(...ENTRY_TYPES), accepts: (type) => [...ENTRY_TYPES, OLD_ENTRY_TYPE].some((known) => known === type) },
    ],
    describe: () => t("What the entry is. It must agree with the executor."),
  },
  name: {
    type: "string",
    required: true,
    needs: [NOT_BLANK, atMostCharacters(256)],
    describe: () => t("The name that users see."),
  },
  entry: {
    type: "string",
    needs: [PATH],
    describe: () =>
      t("The file that exports the executor, from the entry's root. For a kanban: its page, from the top folder."),
  },
  configuration: {
    type: "string",
    needs: [PATH],
    describe: () => t("The file that defines the entry's configuration, from its root."),
  },
  ...PRESENTATION,
  schedulePresets: {
    type: "Preset[]",
    shape: PRESET,
    needs: [atMostItems(20)],
    distinct: "id",
    describe: () => t("Schedules that users can turn on."),
  },
} satisfies Record<string, Field>;

const LISTING = {
  entryId: {
    type: "string",
    required: true,
    needs: [
      ID,
      text(
        () => t("a name that is not reserved"),
        (id) => !RESERVED_ID.test(id),
      ),
    ],
    describe: () => t("Selects this entry. Unique in the manifest."),
  },
  root: {
    type: "string",
    required: true,
    needs: [
      text(
        () => t('".", or {0}', PATH.describe()),
        (root) => root === "." || isPlainPath(root),
      ),
    ],
    describe: () => t('The entry\'s folder. Any other than "." describes the entry in a steamharness.json of its own.'),
  },
} satisfies Record<string, Field>;

function allRefused(fields: object, why: () => string): Record<string, Field> {
  return Object.fromEntries(Object.keys(fields).map((key) => [key, refused(why)]));
}

const ENTRY_TRAITS = { subject, noun: () => t("an entry"), otherKeys: "refused" } as const;

const CHILD_LISTING = shape(ENTRY_TRAITS, {
  ...LISTING,
  ...allRefused(BODY, () =>
    t(
      'An entry with a folder of its own is described in that folder\'s steamharness.json. To describe it here, make its root "." and put the folder into the path of its entry.',
    ),
  ),
});

const INLINE_ENTRY = shape({ ...ENTRY_TRAITS, variants: ENTRY_FILES }, { ...LISTING, ...BODY });

/** A root that is only a slip for "." is the one fault of its entry. */
const ENTRY = shape(
  {
    ...ENTRY_TRAITS,
    cases: {
      key: "root",
      shapes: new Map([".", "./", ""].map((root) => [root, INLINE_ENTRY])),
      otherwise: CHILD_LISTING,
    },
  },
  { ...LISTING, ...BODY },
);

export const CHILD_MANIFEST = shape(
  { ...ENTRY_TRAITS, variants: ENTRY_FILES },
  {
    ...BODY,
    ...allRefused(LISTING, () => t("This belongs in the list of entries of the top folder's manifest.")),
  },
);

const OVERRIDE_KEYS = ["entry", "configuration", "profiles", "assets"];

const OVERRIDE = need(
  () => t("an object with only {0}", listed(OVERRIDE_KEYS)),
  (value) => asObject(value) !== undefined && Object.keys(value ?? {}).every((key) => OVERRIDE_KEYS.includes(key)),
);

const RELEASE = shape(
  { subject, noun: () => t("the settings of a release"), otherKeys: "refused" },
  {
    entries: { type: "string[]", needs: [SOME_ITEMS], describe: () => t("The ids of the entries that are released.") },
    defaultEntry: { type: "string", describe: () => t("The id of the entry that runs when none is selected.") },
    entryOverrides: {
      type: "Record<string, Override>",
      needs: [eachValue(OVERRIDE)],
      describe: () => t("What differs in the release, by the id of an entry."),
    },
    build: {
      type: "string[]",
      needs: [SOME_ITEMS],
      describe: () => t("The command that builds the release, one word to an item."),
    },
    files: { type: "string[]", describe: () => t("Patterns of further files to release.") },
    externals: {
      type: "string[]",
      eachNeeds: [matching(/^[^\s./]\S*$/, () => t("the name of a package"))],
      describe: () => t("Packages that are not bundled."),
    },
  },
);

const DISTRIBUTION = shape(
  { subject, noun: () => t("the mark of a built release"), otherKeys: "refused" },
  {
    kind: { type: "string", required: true, ...words("release"), describe: () => t("SteamHarness sets this itself.") },
    version: {
      type: "number",
      required: true,
      needs: [
        number(
          () => "1",
          (version) => version === 1,
        ),
      ],
      describe: () => t("SteamHarness sets this itself."),
    },
  },
);

const moved = refused(() => t("This is now said by each entry, in its type and its file."));

export const ROOT_MANIFEST = shape(
  { subject, noun: () => t("a manifest"), otherKeys: "refused" },
  {
    id: {
      type: "string",
      required: true,
      needs: [UUID],
      describe: () => t("The project's identity: a UUID that never changes."),
    },
    name: { type: "string", required: true, needs: [NOT_BLANK], describe: () => t("The name that users see.") },
    version: {
      type: "string",
      required: true,
      needs: [matching(/^\d+\.\d+\.\d+$/, () => t("three numbers with dots, such as 1.0.0"))],
      describe: () => t("The project's version."),
    },
    description: { type: "string", describe: description.describe },
    defaultEntry: {
      type: "string",
      required: true,
      describe: () => t("The id of the entry that runs when none is selected."),
    },
    entries: {
      type: "Entry[]",
      required: true,
      shape: ENTRY,
      needs: [SOME_ITEMS, atMostItems(64)],
      distinct: "entryId",
      describe: () => t("The workflows, bots and kanbans of the project."),
    },
    ...PRESENTATION,
    release: { type: "Release", shape: RELEASE, describe: () => t("How the project is built for release.") },
    distribution: {
      type: "Distribution",
      unwanted: true,
      shape: DISTRIBUTION,
      describe: () => t("SteamHarness sets this itself."),
    },
    builtinRelease: { type: "unknown", unwanted: true, describe: () => t("SteamHarness sets this itself.") },
    projectType: moved,
    kanban: moved,
  },
);
