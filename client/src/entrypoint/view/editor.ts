// The page's way to the extension, and to what VS Code keeps for it while it is hidden and across a reload.

import type { Address } from "../../shared";
import type { PageMessage } from "../../webview/messages";
import type { Action } from "../messages";

/** VS Code stores this unencrypted, so nothing of the form's values belongs here. */
export interface Place {
  readonly address: Address;
  /** The keys of the frames and sections that are not as they first were, open or closed. */
  readonly toggled: readonly string[];
  readonly scroll: number;
  /** The last request for the keyboard that was met. A page that loads again must not meet it twice. */
  readonly focused: string;
}

const editor = acquireVsCodeApi<Place>();

export function sayReady(): void {
  editor.postMessage({ kind: "ready" } satisfies PageMessage<Action>);
}

export function act(action: Action): void {
  editor.postMessage({ kind: "action", action } satisfies PageMessage<Action>);
}

/** Where the reader was on this entrypoint's page; the top, if another's was shown last. */
export function placeOn(address: Address): Place {
  const kept = editor.getState();
  const isSame = kept?.address.project === address.project && kept.address.entrypoint === address.entrypoint;
  return kept && isSame ? kept : { address, toggled: [], scroll: 0, focused: "" };
}

export function keepPlace(change: Partial<Place>): void {
  const kept = editor.getState() ?? (change.address && placeOn(change.address));
  if (kept) editor.setState({ ...kept, ...change });
}
