import { reportGates } from "../../approval/explanation";
import { jsonText, write } from "../terminal";
import type { RoutePrinter } from "./printer";

export function jsonRoutes(): RoutePrinter {
  const lines: string[] = [];
  const flush = (): Promise<void> => write(lines.splice(0).join(""));
  return {
    add({ route, path, reading }) {
      const { unread } = reading;
      lines.push(
        jsonText({
          ...route,
          file: path,
          gates: reportGates(reading, route),
          unread: unread.length > 0 ? unread : undefined,
        }),
      );
    },
    flush,
    finish: flush,
  };
}
