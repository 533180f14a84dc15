import { createHash } from "node:crypto";
import type { TextDocument, TextDocumentChangeEvent } from "vscode";
import type { Slice } from "../shared";

/** Keeps a selection round its text while that is edited. */
export class TrackedSelection {
  /** Where it was in each earlier text of the document. Undo brings a text back, and the selection with it. */
  private readonly history = new Map<string, Slice>();

  constructor(
    document: TextDocument,
    public slice: Slice,
  ) {
    this.history.set(digestOf(document), slice);
  }

  follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    const digest = digestOf(document);
    this.slice = this.history.get(digest) ?? contentChanges.reduce(shifted, this.slice);
    this.history.set(digest, this.slice);
  }
}

/** What is typed right before or after a selection stays outside it, unless the selection was emptied. */
function shifted({ start, end }: Slice, change: TextDocumentChangeEvent["contentChanges"][number]): Slice {
  const from = change.rangeOffset;
  const to = from + change.rangeLength;
  const growth = change.text.length - change.rangeLength;
  if (from === end && to === start) return { start, end: end + growth };
  if (to <= start) return { start: start + growth, end: end + growth };
  return from < end ? { start: Math.min(start, from), end: Math.max(end, to) + growth } : { start, end };
}

function digestOf(document: TextDocument): string {
  return createHash("sha1").update(document.getText()).digest("base64");
}
