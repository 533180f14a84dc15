import type { TextFile } from "../base/text-file";
import type { Facts } from "./facts";
import type { Value } from "./value";

export interface SourceFile extends TextFile {
  readonly kind: "source";
  readonly facts: Facts;
}

export interface ManifestFile extends TextFile {
  readonly kind: "manifest";
  readonly root: Value | undefined;
  /** Whether the file on disk begins with a byte-order mark, which is not in `text`. */
  readonly bom?: boolean | undefined;
  /** Where the first syntax error is, if there is one. */
  readonly brokenAt: number | undefined;
}

export interface SkippedFile extends TextFile {
  readonly kind: "skipped";
  readonly reason: string;
}
