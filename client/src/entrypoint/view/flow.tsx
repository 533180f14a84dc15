import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../server/src/base/messages";
import type { FlowFork, FlowFrame, FlowPath, FlowStep } from "../../shared";
import { Card, SourceButton } from "./card";
import { classes } from "./classes";
import { Icon } from "./icon";
import { FRAME_INSET, idealWidth, PATH_INSET, pathsPerRow, pathWidths, sum } from "./layout";
import { SectionHeading } from "./section";
import { useOpen } from "./toggles";

/** A frame is at least this wide where there is room, so that its heading fits. */
const FRAME_WIDTH = 340;

export function FlowSection({ flow }: { flow: FlowFrame | undefined }): VNode {
  const element = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(0);
  const [isOpen, toggle] = useOpen("flow", true);
  useLayoutEffect(() => {
    const measure = (): void => setRoom(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <section id="steps" ref={element}>
      <SectionHeading isOpen={isOpen} toggle={toggle} count={countOf(flow?.steps ?? [])}>
        {t("Steps")}
      </SectionHeading>
      {isOpen && !flow && <p class="quiet">{t("The workflow of this entrypoint was not found.")}</p>}
      {isOpen && flow && (
        <div class="flow" onKeyDown={moveFocus}>
          <SourceButton part={flow} class="terminal">
            <Icon name="workflow" />
            {flow.title}
          </SourceButton>
          <Sequence steps={flow.steps} room={room - FRAME_INSET} />
          {flow.steps.length === 0 && <p class="quiet">{t("No step was found in its run function.")}</p>}
          {flow.steps.length > 0 && goesOn(flow.steps) && <span class="terminal end">{t("End")}</span>}
        </div>
      )}
    </section>
  );
}

function Sequence({ steps, room }: { steps: readonly FlowStep[]; room: number }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <ol class="sequence">
      {steps.map((step) => (
        <li key={step.key}>
          {step.kind === "node" ? (
            <Card step={step} />
          ) : "paths" in step ? (
            <Fork fork={step} room={room} />
          ) : (
            <Frame frame={step} room={room} />
          )}
        </li>
      ))}
    </ol>
  );
}

function Frame({ frame, room }: { frame: FlowFrame; room: number }): VNode {
  const { kind, key, steps, title } = frame;
  const [isOpen, toggle] = useOpen(key, kind !== "workflow");
  if (steps.length === 0) return <Card step={frame} />;
  const width = Math.min(room, Math.max(FRAME_WIDTH, isOpen ? idealWidth([frame]) : 0));
  return (
    <div class={`frame ${kind}`} style={{ width: `${width}px` }}>
      <div class="heading">
        <Card step={frame} />
        <button
          type="button"
          class="opener"
          aria-expanded={isOpen}
          aria-label={t("Steps of {0}", title)}
          onClick={toggle}
        >
          <span class="count">{countOf(steps)}</span>
          <Icon name="chevron" />
        </button>
      </div>
      {isOpen && <Sequence steps={steps} room={width - FRAME_INSET} />}
    </div>
  );
}

function Fork({ fork, room }: { fork: FlowFork; room: number }): VNode {
  const widths = pathWidths(fork, room);
  const perRow = pathsPerRow(fork, room);
  const columns = widths?.map((width) => `${width}px`).join(" ") ?? `repeat(${perRow}, minmax(0, 1fr))`;
  return (
    <>
      <Card step={fork} />
      <div class={widths ? "paths side-by-side" : "paths table"} style={{ gridTemplateColumns: columns }}>
        {widths && <Connectors paths={fork.paths} widths={widths} />}
        {fork.paths.map((path, index) => (
          <Path
            key={path.key}
            path={path}
            room={(widths?.[index] ?? room / perRow - 2) - PATH_INSET}
            cell={widths ? [] : [index >= perRow && "below", index % perRow > 0 && "beside"]}
          />
        ))}
      </div>
    </>
  );
}

/** The lines from the middle of a fork out to each path, and back from those that go on. */
function Connectors({ paths, widths }: { paths: readonly FlowPath[]; widths: readonly number[] }): VNode {
  const middle = sum(widths) / 2;
  const centres = widths.map((width, index) => sum(widths.slice(0, index)) + width / 2);
  const line = (centre: number): string => {
    const bend = Math.sign(centre - middle) * Math.min(7, Math.abs(centre - middle) / 2);
    return `M${middle} 0v3q0 7 ${bend} 7H${centre - bend}q${bend} 0 ${bend} 7v3`;
  };
  const continuing = centres.filter((_, index) => paths[index] && pathGoesOn(paths[index]));
  return (
    <>
      <svg class="split" aria-hidden="true">
        <path d={centres.map(line).join("")} />
      </svg>
      <svg class="join" aria-hidden="true">
        <path d={continuing.map(line).join("")} />
      </svg>
    </>
  );
}

/** In a table, `cell` says whether it is below or beside another. */
function Path({ path, room, cell }: { path: FlowPath; room: number; cell: readonly (string | false)[] }): VNode {
  const { title, note, steps, exit } = path;
  return (
    <div class={classes("path", pathGoesOn(path) && "goes-on", ...cell)} role="group" aria-label={title || undefined}>
      <div class={classes("path-head", (steps.length > 0 || exit !== undefined) && "leads-on")}>
        {title && (
          <SourceButton part={path} class="label">
            <span class="name">{title}</span>
            {note && <span class="note">{note}</span>}
          </SourceButton>
        )}
      </div>
      <div class="path-body">
        <Sequence steps={steps} room={room} />
        {exit && <code class={`terminal end ${exit}`}>{exit}</code>}
      </div>
    </div>
  );
}

function pathGoesOn({ exit, steps, isCallback }: FlowPath): boolean {
  return isCallback === true || (!exit && goesOn(steps));
}

function goesOn(steps: readonly FlowStep[]): boolean {
  const last = steps.at(-1);
  return !last || !("paths" in last) || last.paths.some(pathGoesOn);
}

/** How many nodes run. */
function countOf(steps: readonly FlowStep[]): number {
  return sum(
    steps.map((step) => {
      if (step.kind === "node") return 1;
      if ("steps" in step) return countOf(step.steps);
      return Number(step.kind === "classifier") + sum(step.paths.map((path) => countOf(path.steps)));
    }),
  );
}

function moveFocus(event: KeyboardEvent): void {
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (offset === undefined || !(event.currentTarget instanceof Element)) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.findIndex((button) => button === event.target) + offset]?.focus();
  event.preventDefault();
}
