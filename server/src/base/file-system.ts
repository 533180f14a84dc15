import { MAX_SOURCE_MEGABYTES, MEGABYTE } from "./limits";
import { t } from "./messages";
import type { FileId } from "./text-file";

export type PathKind = "file" | "folder";

export interface FolderEntry {
  readonly name: string;
  readonly kind: PathKind | "link";
}

export interface SavedText {
  readonly text: string;
  /** Whether it began with a byte order mark, which is not part of `text`. */
  readonly bom: boolean;
}

export interface ReadFailure {
  /** It completes the sentence "Not checked: ". */
  readonly failure: string;
}

export const MAX_SOURCE_BYTES = MAX_SOURCE_MEGABYTES * MEGABYTE;

export function tooLarge(): ReadFailure {
  return { failure: t("it is larger than the limit of {0} MB. Split it, or exclude it.", MAX_SOURCE_MEGABYTES) };
}

/** All that the engine knows of the disk. No method throws. */
export interface FileSystem {
  /** Links are followed. */
  kindOf(id: FileId): PathKind | undefined;
  /** With links resolved and letters in the case in which they are stored, as far as the path exists. */
  realPath(id: FileId): FileId;
  /** Empty where there is no such folder. */
  list(folder: FileId): readonly FolderEntry[] | ReadFailure;
  /** Undefined where there is no regular file. */
  readText(id: FileId): SavedText | ReadFailure | undefined;
  /**
   * Hands over a listed file of any size in overlapping pieces, for a search for ASCII words. Other characters may be
   * garbled. False if the file is there but cannot be read.
   */
  skim(id: FileId, visit: (piece: string) => void): boolean;
  /** What stays the same only while the file does. Undefined where that cannot be relied on. */
  stampOf(id: FileId): readonly number[] | undefined;
  /** The paths that git tracks, from the top of this working tree. */
  trackedFiles(repository: FileId): readonly string[];
}
