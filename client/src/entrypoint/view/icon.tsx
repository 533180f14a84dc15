import type { VNode } from "preact";

/** Outlines on a grid of 16. */
const PATHS = {
  input: "M1.5 8h8M7 5.5 9.5 8 7 10.5M6 2.5h7.5v11H6",
  output: "M6 8h8.5M12 5.5 14.5 8 12 10.5M9.5 2.5h-7v11h7",
  file: "M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3M6 8.5h4M6 11h4",
  user: "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM3 13.5c0-5 10-5 10 0",
  model: "M7 3q.6 5 5.5 5.5Q7.6 9 7 14q-.6-5-5.5-5.5Q6.4 8 7 3zM12.5 1.5v3M11 3h3",
  timer: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3l2 1.5",
  node: "M8 1.5 13.5 4.7v6.6L8 14.5 2.5 11.3V4.7z",
  branch: "M8 1.5 14.5 8 8 14.5 1.5 8z",
  classifier: "M8 2v12M8 7H3v7M8 7h5v7",
  parallel: "M3.5 2.5v11M8 2.5v11M12.5 2.5v11",
  loop: "M13.5 8A5.5 5.5 0 1 1 12 4.2M12.5 1.5v3h-3",
  helper: "M12 2.5C7 1.5 9 14.5 4 13.5M5 6.5h6",
  workflow: "M2 2h5v4H2zM9 10h5v4H9zM4.5 6v6H9",
  chevron: "M6 4l4 4-4 4",
  play: "M4.5 2.5v11L13 8z",
  close: "M4 4l8 8M12 4l-8 8",
  undo: "M3 6h6.5a3.5 3.5 0 0 1 0 7H6M5.5 3.5 3 6l2.5 2.5",
  star: "M8 2l1.8 4 4.2 .4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.4v.2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
