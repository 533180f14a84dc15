import type { ReadRecord } from "../../approval/reader";
import type { ApprovalRoute } from "../../approval/route";

export interface Routed {
  readonly route: ApprovalRoute;
  readonly reading: ReadRecord;
  readonly path: string;
  /** Undefined for the only record of a file. */
  readonly line: () => number | undefined;
}

export interface RoutePrinter {
  add(routed: Routed): void;
  flush(): Promise<void>;
  finish(refused: number): Promise<void>;
}
