// How wide the paths of a fork are. All widths are in pixels.

import type { FlowFork, FlowPath, FlowStep } from "../../shared";

/** What a frame's border and padding take, on both sides together. */
export const FRAME_INSET = 18;
/** The same for the space between two paths. */
export const PATH_INSET = 10;

const WITH_STEPS = { least: 138, ideal: 236 };
const WITH_NOTE = { least: 104, ideal: 170 };
const EMPTY = { least: 76, ideal: 96 };

/** Each path's width side by side, or undefined if there is not room for that. */
export function pathWidths({ paths }: FlowFork, room: number): number[] | undefined {
  const least = sum(paths.map((path) => boundsOf(path).least));
  if (least > room) return undefined;
  const wanted = paths.map((path) => ({ least: boundsOf(path).least, ideal: idealPathWidth(path) }));
  const share = Math.min(1, (room - least) / (sum(wanted.map(({ ideal }) => ideal)) - least));
  return wanted.map((width) => Math.floor(width.least + share * (width.ideal - width.least)));
}

/** How many paths go in a row of the table that stands in for a fork which is too wide. */
export function pathsPerRow({ paths }: FlowFork, room: number): number {
  const fitting = Math.max(1, Math.floor(room / Math.max(...paths.map((path) => boundsOf(path).least + PATH_INSET))));
  return Math.ceil(paths.length / Math.ceil(paths.length / fitting));
}

function boundsOf({ steps, note, title }: FlowPath): { least: number; ideal: number } {
  return steps.length > 0 ? WITH_STEPS : note !== undefined || title.length > 10 ? WITH_NOTE : EMPTY;
}

function idealPathWidth(path: FlowPath): number {
  return Math.max(boundsOf(path).ideal, idealWidth(path.steps) + PATH_INSET);
}

/** The width in which every fork among the steps is side by side, with room to spare. */
export function idealWidth(steps: readonly FlowStep[]): number {
  return Math.max(0, ...steps.map(idealStepWidth));
}

function idealStepWidth(step: FlowStep): number {
  if (step.kind === "node") return WITH_STEPS.ideal - PATH_INSET;
  return "paths" in step ? sum(step.paths.map(idealPathWidth)) : idealWidth(step.steps) + FRAME_INSET;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
