import type { AriaAttributes, VNode } from "preact";
import { t } from "../../../../server/src/base/messages";
import type { RunParam } from "../../shared";
import { act } from "./editor";
import { enterIn } from "./enter";
import { Icon } from "./icon";

interface ControlProps {
  readonly param: RunParam;
  /** Undefined while it has a default that is known only at run time. */
  readonly values: readonly string[] | undefined;
  readonly onChange: (values: readonly string[]) => void;
  readonly attributes: AriaAttributes & { readonly id?: string | undefined; readonly name: string };
}

export function Control(props: ControlProps): VNode {
  const { control, several } = props.param;
  if (control === "files") return <Files {...props} />;
  if (control === "checkboxes" || control === "radio") return <Choices {...props} />;
  return several ? <List {...props} /> : <Single {...props} />;
}

function Single(props: ControlProps): VNode {
  const { param, values, onChange, attributes } = props;
  const [value = ""] = values ?? [];
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value === "" ? [] : [currentTarget.value]);
  switch (param.control) {
    case "checkbox":
      return <Checkbox {...props} />;
    case "select":
      return <Select {...props} />;
    case "date-range":
      return <DateRange {...props} />;
    case "range":
      return (
        <div class="row">
          <input
            type="range"
            class={value === "" ? "unset" : undefined}
            aria-labelledby={attributes["aria-labelledby"]}
            {...param.range}
            value={value || param.range?.min}
            onInput={onInput}
          />
          <input type="number" class="short" {...attributes} {...param.range} value={value} onInput={onInput} />
        </div>
      );
    case "number":
      return <input type="number" step="any" {...attributes} value={value} onInput={onInput} />;
    case "date":
      return <input type="date" max="9999-12-31" {...attributes} value={value} onInput={onInput} />;
    case "time":
      return <input type="time" step={1} {...attributes} value={value} onInput={onInput} />;
    case "datetime":
      return <input type="datetime-local" step={1} {...attributes} value={value} onInput={onInput} />;
    default: {
      // Even one line is a text area, since an input drops the line breaks of what is pasted.
      const isOneLine = param.control === "text";
      const rows = Math.min(Math.max(value.split("\n").length, isOneLine ? 1 : 3), 12);
      const kind = isOneLine ? "one-line" : param.json ? "json" : undefined;
      return <textarea class={kind} rows={rows} spellcheck={false} {...attributes} value={value} onInput={onInput} />;
    }
  }
}

function Checkbox({ param, values, onChange, attributes }: ControlProps): VNode {
  const isTicked = values?.[0] === "true";
  // With no default, an empty box is the same as one that was never touched.
  const unticked = param.initial?.length === 0 ? [] : ["false"];
  return (
    <label class="choice">
      <input
        type="checkbox"
        {...attributes}
        checked={isTicked}
        indeterminate={!values}
        onChange={() => onChange(isTicked ? unticked : ["true"])}
      />
      <span aria-hidden="true">{values && (isTicked ? t("Yes") : t("No"))}</span>
    </label>
  );
}

/** A stored value that is no longer an option is still shown, so that its problem makes sense. */
function optionsFor({ param: { options = [] }, values = [] }: ControlProps): NonNullable<RunParam["options"]> {
  const strays = values.filter((value) => options.every((option) => option.value !== value));
  return [...options, ...strays.map((value) => ({ value, label: undefined, description: undefined }))];
}

function Select(props: ControlProps): VNode {
  const { param, values, onChange, attributes } = props;
  const options = optionsFor(props);
  const chosen = options.findIndex(({ value }) => value === values?.[0]);
  const onInput = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const option = options[Number(currentTarget.value)];
    onChange(option ? [option.value] : []);
  };
  return (
    <select {...attributes} value={chosen} onInput={onInput}>
      {(chosen === -1 || param.initial?.length === 0) && <option value={-1} />}
      {options.map(({ value, label, description }, index) => (
        <option key={value} value={index} title={description}>
          {(label ?? value) || t("(empty)")}
        </option>
      ))}
    </select>
  );
}

function Choices(props: ControlProps): VNode {
  const { param, values = [], onChange, attributes } = props;
  const { name, ...group } = attributes;
  const options = optionsFor(props);
  const flip = (flipped: string): string[] =>
    options.map(({ value }) => value).filter((value) => values.includes(value) !== (value === flipped));
  return (
    <div class="choices" role={param.several ? "group" : "radiogroup"} {...group}>
      {options.map(({ value, label, description }) => (
        <label key={value} class="choice" title={description}>
          <input
            type={param.several ? "checkbox" : "radio"}
            name={name}
            checked={values.includes(value)}
            onChange={() => onChange(param.several ? flip(value) : [value])}
          />
          {(label ?? value) || t("(empty)")}
        </label>
      ))}
    </div>
  );
}

function DateRange({ param, values, onChange, attributes }: ControlProps): VNode {
  const dates = (values?.[0] ?? "").split("/");
  const end = (index: number, own: ControlProps["attributes"]): VNode => (
    <Single
      param={{ ...param, control: "date" }}
      values={[dates[index] ?? ""]}
      attributes={own}
      onChange={([date = ""]) => {
        const range = [0, 1].map((at) => (at === index ? date : (dates[at] ?? ""))).join("/");
        onChange(range === "/" ? [] : [range]);
      }}
    />
  );
  return (
    <div class="row dates">
      {end(0, attributes)}
      <span aria-hidden="true">–</span>
      {end(1, { name: param.name, "aria-label": t("{0}, last day", param.label) })}
    </div>
  );
}

/** There is always one empty row at the end, for the next value. */
function List({ param, values = [], onChange, attributes }: ControlProps): VNode {
  const change = (rows: readonly string[]): void => onChange(rows.slice(0, rows.findLastIndex(Boolean) + 1));
  const rows = [...values, ""];
  return (
    <>
      {rows.map((value, index) => (
        <div key={index} class="row" onKeyDown={goToNextRow}>
          <Single
            param={param}
            values={[value]}
            attributes={index === 0 ? attributes : { ...attributes, id: undefined }}
            onChange={([typed = ""]) => change(rows.with(index, typed))}
          />
          {index < values.length && <Remove what={value} onClick={() => change(rows.toSpliced(index, 1))} />}
        </div>
      ))}
    </>
  );
}

/** In a list, Enter is for the next value, and must not start a run. */
function goToNextRow(event: KeyboardEvent): void {
  const { currentTarget, target } = event;
  if (enterIn(event) !== "plain" || !(currentTarget instanceof Element) || target instanceof HTMLButtonElement) return;
  event.preventDefault();
  event.stopPropagation();
  currentTarget.nextElementSibling?.querySelector<HTMLElement>("input, textarea")?.focus();
}

function Files({ param, values = [], onChange, attributes }: ControlProps): VNode {
  return (
    <div class="choices">
      <button type="button" class="secondary" {...attributes} onClick={() => act({ kind: "browse", name: param.name })}>
        {t("Browse…")}
      </button>
      {values.map((path) => (
        <span key={path} class="tag" title={path}>
          <Icon name="file" />
          {path.split(/[\\/]/).at(-1)}
          <Remove what={path} onClick={() => onChange(values.filter((other) => other !== path))} />
        </span>
      ))}
    </div>
  );
}

function Remove({ what, onClick }: { what: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="remove" title={t("Remove {0}", what)} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
