import { Disposable, type Tab, TabInputText, type TextDocument, type Uri, window, workspace } from "vscode";
import { openDocument } from "./record-source";

/** Reports files and folders that are renamed, and each of `followed` that is saved under a new name. */
export function watchMoves(followed: () => readonly Uri[], onMove: (from: Uri, to: Uri) => void): Disposable {
  // VS Code has no event for Save As, or for the first save of a new document. It saves a copy, then puts the copy's
  // tab in the place of the original's.
  const copies = new Map<string, Uri>();
  const saved = (copy: TextDocument): void => {
    if (shows(window.tabGroups.activeTabGroup.activeTab, copy.uri)) return;
    for (const uri of followed()) {
      const original = openDocument(uri);
      const hasOwnCopy = copies.get(uri.toString())?.path === uri.path;
      if (original && original !== copy && !hasOwnCopy && isAlike(original, copy)) copies.set(uri.toString(), copy.uri);
    }
  };
  const closed = (tabs: readonly Tab[]): void => {
    for (const uri of followed().filter((own) => tabs.some((tab) => shows(tab, own)))) {
      const copy = copies.get(uri.toString());
      copies.delete(uri.toString());
      if (copy) onMove(uri, copy);
    }
  };
  return Disposable.from(
    workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => onMove(oldUri, newUri))),
    workspace.onDidSaveTextDocument(saved),
    window.tabGroups.onDidChangeTabs((event) => closed(event.closed)),
  );
}

/** Where `uri` is after the file or folder `from` became `to`. */
export function afterMove(uri: Uri, from: Uri, to: Uri): Uri {
  return isAtOrBelow(uri, from) ? to.with({ path: to.path + uri.path.slice(from.path.length) }) : uri;
}

export function isAtOrBelow(uri: Uri, folder: Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${folder.toString()}/`);
}

function shows(tab: Tab | undefined, uri: Uri): boolean {
  return tab?.input instanceof TabInputText && tab.input.uri.toString() === uri.toString();
}

/** Saving may format the copy. */
function isAlike(original: TextDocument, copy: TextDocument): boolean {
  const content = (document: TextDocument): string => document.getText().replace(/[\s,]+/g, "");
  return content(original) === content(copy);
}
