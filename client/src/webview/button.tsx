import type { ComponentChildren, VNode } from "preact";

export interface ButtonProps<Action> {
  readonly action: Action;
  readonly kind: "link" | "secondary" | "plain";
  readonly id?: string | undefined;
  readonly children: ComponentChildren;
}

/** A click sends `action` to the page's owner. */
export function Button<Action>({ action, kind, id, children }: ButtonProps<Action>): VNode {
  return (
    <button type="button" id={id} class={kind} data-action={JSON.stringify(action)}>
      {children}
    </button>
  );
}
