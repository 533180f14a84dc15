import type { ComponentChildren, VNode } from "preact";
import type { Action } from "../state";

export function Button({
  action,
  kind,
  children,
}: {
  action: Action;
  kind: "link" | "secondary" | "gate";
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class={kind} data-action={JSON.stringify(action)}>
      {children}
    </button>
  );
}
