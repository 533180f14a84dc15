import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../../../server/src/base/messages";
import type { RunParam } from "../../shared";
import { classes } from "./classes";
import { Control } from "./controls";
import { Icon } from "./icon";

interface FieldProps {
  readonly param: RunParam;
  readonly answer: readonly string[] | undefined;
  readonly problem: string | undefined;
  readonly onChange: (values: readonly string[] | undefined) => void;
}

const WIDE_CONTROLS = new Set<RunParam["control"]>(["textarea", "files", "date-range"]);

export function Field({ param, answer, problem, onChange }: FieldProps): VNode {
  const id = useId();
  const { label, description, required, flags, control, initialNote } = param;

  const attributes = {
    id,
    name: param.name,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-notes`,
    "aria-required": required,
    "aria-invalid": problem !== undefined,
  };
  return (
    <div class={classes("field", WIDE_CONTROLS.has(control) && "wide", problem !== undefined && "invalid")}>
      <div class="caption">
        <label id={`${id}-label`} for={id}>
          {label}
        </label>
        {required && (
          <span class="required" title={t("required")} aria-hidden="true">
            *
          </span>
        )}
        <code>{flags[0]}</code>
      </div>
      <div class="control">
        <Control param={param} values={answer ?? param.initial} onChange={onChange} attributes={attributes} />
      </div>
      {answer && (
        <button type="button" class="revert" title={t("Back to the default")} onClick={() => onChange(undefined)}>
          <Icon name="undo" />
        </button>
      )}
      <div id={`${id}-notes`} class="notes">
        {problem !== undefined && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {!answer && initialNote && <p>{initialNote}</p>}
        {description && <p>{description}</p>}
      </div>
    </div>
  );
}
