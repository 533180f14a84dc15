import type { Form } from "../run/form";
import type { Address, PageView } from "../shared";

export interface PageState {
  readonly address: Address;
  readonly view: PageView;
  /** Set while the source has no such entrypoint. The view is then the last that there was. */
  readonly isGone: boolean;
  readonly isTrusted: boolean;
  readonly form: Form;
  /** Each changes when the page should act: start afresh, take `form` over what it has, or focus the form. */
  readonly signals: { readonly subject: string; readonly form: number; readonly focus: number };
}

export type Action =
  | { readonly kind: "edit"; readonly subject: string; readonly form: Form }
  | { readonly kind: "browse"; readonly name: string }
  | { readonly kind: "goTo"; readonly step?: string }
  | { readonly kind: "run" | "copyCommand" | "reset" | "createManifest" | "showProblems" };
