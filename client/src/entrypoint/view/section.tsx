import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon";

interface HeadingProps {
  readonly isOpen: boolean;
  readonly toggle: () => void;
  readonly count: number;
  readonly children: ComponentChildren;
}

export function SectionHeading({ isOpen, toggle, count, children }: HeadingProps): VNode {
  return (
    <h2>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        <Icon name="chevron" />
        {children}
        <span class="count">{count}</span>
      </button>
    </h2>
  );
}
