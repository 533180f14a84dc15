import { once } from "node:events";
import { isatty } from "node:tty";
import { createColors } from "picocolors";
import { relativePath } from "../base/paths";
import { printable, unicodeEscape } from "../base/plain-text";
import type { FileId } from "../base/text-file";
import { disk } from "../host/disk";
import { idOfPath } from "../host/identity";

export const EXIT = { clean: 0, problems: 1, failed: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Something that could not be done. Its message is all that the user sees. */
export class Failure extends Error {}

export const paint = createColors(isatty(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb");

export const workingFolder = disk.realPath(idOfPath("."));

export function pathFor(id: FileId): string {
  return relativePath(workingFolder, id) || ".";
}

export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${withoutCommands(line)}\n`).join(""));
}

export function complain(message: string): void {
  process.stderr.write(`${withoutCommands(printable(message))}\n`);
}

/** JSON leaves C1 controls and a CI runner's `##[` as they are. Escaped, they read back the same. */
export function jsonText(value: unknown, indent?: number): string {
  return `${JSON.stringify(value, null, indent).replace(/[\u007f-\u009f]|#(?=#\[)/g, unicodeEscape)}\n`;
}

/** CI runners obey a line that starts with `::`, and `##[` anywhere. A zero-width space makes them text. */
function withoutCommands(line: string): string {
  return line.replace(/^\s*:(?=:)|##(?=(?:vso)?\[)/g, "$&\u200b");
}
