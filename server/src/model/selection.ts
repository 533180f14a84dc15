import type { JsonObject } from "../base/json";
import { t } from "../base/messages";
import { isBlank, quoted } from "../base/plain-text";
import { type Entrypoint, type Executor, idsOf, unknownIdMessage } from "./definitions";

/** A selection that SteamHarness would refuse. */
export class SelectionError extends Error {
  constructor(
    message: string,
    readonly metadata: JsonObject,
  ) {
    super(message);
  }
}

/** The entrypoint that `requested` means: the default for none or a blank one, and nothing for a conversation. */
export function selectEntrypoint(executor: Executor, requested: string | undefined): Entrypoint | undefined {
  const chosen = requested === undefined || isBlank(requested) ? undefined : requested;
  if (executor.kind !== "workflow") {
    if (chosen === undefined) return undefined;
    const message = t(
      "A {0} project has no entrypoints, so {1} cannot be selected.",
      quoted(executor.kind),
      quoted(chosen),
    );
    throw new SelectionError(message, { projectType: executor.kind, entrypointId: chosen });
  }
  const defaultEntrypoint = executor.defaultId?.text;
  const entrypointId = chosen ?? defaultEntrypoint;
  const selected = executor.entrypoints.find(({ id }) => id && id.text === entrypointId);
  if (selected) return selected;
  const allowedEntrypoints = idsOf(executor);
  const message = unknownIdMessage(entrypointId ?? "", allowedEntrypoints);
  throw new SelectionError(message, { entrypointId, defaultEntrypoint, allowedEntrypoints });
}
