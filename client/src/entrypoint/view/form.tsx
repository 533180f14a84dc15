import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../server/src/base/messages";
import { answerTo, type Form, ONLINE_SERVICES, problemsIn, withAnswer } from "../../run/form";
import type { RunParam } from "../../shared";
import type { PageState } from "../messages";
import { act, keepPlace, placeOn } from "./editor";
import { enterIn } from "./enter";
import { Field } from "./field";
import { Icon } from "./icon";
import { SectionHeading } from "./section";
import { useOpen } from "./toggles";

/** More than these can push the flow out of view. */
const FEW_PARAMS = 4;

export function FormSection({ state }: { state: PageState }): VNode {
  const { view, signals, address } = state;
  const element = useRef<HTMLFormElement>(null);
  const [form, setForm] = useState(state.form);
  const [isOpen, toggle] = useOpen("form", true);
  /** How often Run or Copy Command was refused. Until then, a field that was not touched shows no problem. */
  const [refusals, setRefusals] = useState(0);
  /** The fields with half a date or number in them, which a browser reports as empty. */
  const [halfTyped, setHalfTyped] = useState<readonly string[]>([]);

  const sections = view.plan.sections
    .map(({ title, params }) => ({ title, params: params.filter(({ role }) => role === "asked") }))
    .filter(({ params }) => params.length > 0);
  const count = sections.flatMap(({ params }) => params).length;
  const problems = problemsIn(view.plan, form);
  for (const name of halfTyped) problems.set(name, t("This value is not complete."));

  const focus = (selector: string): void => element.current?.querySelector<HTMLElement>(selector)?.focus();
  const findHalfTyped = (): string[] => {
    const inputs = [...(element.current?.querySelectorAll("input") ?? [])];
    const names = inputs.filter(({ validity }) => validity.badInput).map(({ name }) => name);
    setHalfTyped(names);
    return names;
  };
  const edit = (edited: Form): void => {
    setForm(edited);
    act({ kind: "edit", subject: signals.subject, form: edited });
    if (halfTyped.length > 0) findHalfTyped();
  };
  const submit = (kind: "run" | "copyCommand"): void => {
    if (findHalfTyped().length + problemsIn(view.plan, form).size === 0) return act({ kind });
    if (!isOpen) toggle();
    setRefusals(refusals + 1);
  };

  useLayoutEffect(() => {
    setForm(state.form);
    setRefusals(0);
    setHalfTyped([]);
    for (const input of element.current?.querySelectorAll("input") ?? []) if (input.validity.badInput) input.value = "";
  }, [signals.form]);
  useEffect(() => {
    if (refusals > 0) focus(".invalid .control :is(input, textarea, select, button)");
  }, [refusals]);
  useEffect(() => {
    const request = `${signals.subject} ${signals.focus}`;
    if (signals.focus === 0 || placeOn(address).focused === request) return;
    keepPlace({ focused: request });
    focus(".control :is(input, textarea, select, button), .primary");
  }, [signals.focus]);

  const field = (param: RunParam): VNode => {
    const answer = answerTo(param, form);
    const isShown = refusals > 0 || answer !== undefined || halfTyped.includes(param.name);
    const problem = isShown ? problems.get(param.name) : undefined;
    const onChange = (values: readonly string[] | undefined): void => edit(withAnswer(form, param, values));
    return <Field key={param.name} param={param} answer={answer} problem={problem} onChange={onChange} />;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isRunKey(event)) return;
    event.preventDefault();
    submit("run");
  };

  return (
    <form
      ref={element}
      noValidate
      onKeyDown={onKeyDown}
      onSubmit={(event) => event.preventDefault()}
      onFocusOut={findHalfTyped}
    >
      {sections.length > 0 && (
        <SectionHeading isOpen={isOpen} toggle={toggle} count={count}>
          {t("Parameters")}
        </SectionHeading>
      )}
      {isOpen &&
        sections.map(({ title, params }) => (
          <fieldset key={title ?? params[0]?.name} class={title === undefined ? undefined : "action"}>
            {title !== undefined && <legend>{title}</legend>}
            <div class="fields">{params.map(field)}</div>
          </fieldset>
        ))}
      <div class="buttons">
        <button type="button" class="primary" onClick={() => submit("run")}>
          <Icon name="play" />
          {t("Run")}
        </button>
        <button type="button" class="secondary" onClick={() => submit("copyCommand")}>
          {t("Copy Command")}
        </button>
        <button type="button" class="secondary" onClick={() => act({ kind: "reset" })}>
          {t("Reset")}
        </button>
        {isOpen && view.flow && count > FEW_PARAMS && (
          <button
            type="button"
            class="link to-steps"
            onClick={() => document.querySelector("#steps")?.scrollIntoView()}
          >
            {t("Steps")} ↓
          </button>
        )}
      </div>
      <RunOptions form={form} edit={edit} />
    </form>
  );
}

/** Enter in a field of one line, or Ctrl+Enter anywhere. */
function isRunKey(event: KeyboardEvent): boolean {
  const isOneLine = event.target instanceof Element && event.target.matches(".one-line, [type=number]");
  return enterIn(event) === "control" || (enterIn(event) === "plain" && isOneLine);
}

function RunOptions({ form, edit }: { form: Form; edit: (form: Form) => void }): VNode {
  const { online = [], wholeReport = false } = form;
  const flip = (service: string): string[] =>
    ONLINE_SERVICES.filter((other) => online.includes(other) !== (other === service));
  return (
    <div class="options">
      <label title={t("Without this, only what an output node yields is printed.")}>
        <input type="checkbox" checked={wholeReport} onChange={() => edit({ ...form, wholeReport: !wholeReport })} />
        {t("Show the whole report")}
      </label>
      {ONLINE_SERVICES.map((service) => (
        <label key={service} title={t("Lets the run use your saved SteamHarness login.")}>
          <input
            type="checkbox"
            checked={online.includes(service)}
            onChange={() => edit({ ...form, online: flip(service) })}
          />
          <code>--online {service}</code>
        </label>
      ))}
    </div>
  );
}
