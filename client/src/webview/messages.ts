/** What the extension sends to a page. */
export interface Drawing {
  readonly html: string;
  /** Names what is shown. A drawing of the same view keeps the reader's place. */
  readonly view: string;
  /** The ID of the control that takes the keyboard when this view replaces another. */
  readonly focus?: string | undefined;
}

/** What a page sends to the extension. It is `ready` each time it loads, which is also after it was hidden. */
export type PageMessage<Action> = { readonly kind: "ready" } | { readonly kind: "action"; readonly action: Action };
