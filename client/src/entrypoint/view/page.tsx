// Preact escapes every text and attribute, which is what keeps a user's text from becoming markup.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { problemCounts } from "../../../../server/src/base/catalog-rows";
import { listed, t } from "../../../../server/src/base/messages";
import type { Action, PageState } from "../messages";
import { act, keepPlace, placeOn } from "./editor";
import { FlowSection } from "./flow";
import { FormSection } from "./form";
import { Icon } from "./icon";
import { Toggles } from "./toggles";

export function Page({ state }: { state: PageState }): VNode {
  const { address, view, isGone } = state;
  const [first] = useState(() => placeOn(address));
  const [toggled, setToggled] = useState(first.toggled);
  const toggle = (key: string): void =>
    setToggled((keys) => (keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]));

  useLayoutEffect(() => keepPlace({ address, toggled }), [address, toggled]);
  useEffect(() => {
    const keepScroll = (): void => keepPlace({ scroll: window.scrollY });
    window.scrollTo(0, first.scroll);
    keepScroll();
    window.addEventListener("scrollend", keepScroll);
    return () => window.removeEventListener("scrollend", keepScroll);
  }, [first]);

  return (
    <Toggles.Provider value={{ toggled, toggle }}>
      <Header state={state} />
      {isGone && (
        <p class="notice gone" role="status">
          <Icon name="warning" />
          {t("This entrypoint is no longer in the source.")}
        </p>
      )}
      <Notices state={state} />
      <div class="columns" inert={isGone}>
        <FormSection state={state} />
        {address.entrypoint !== undefined && <FlowSection flow={view.flow} />}
      </div>
    </Toggles.Provider>
  );
}

function Header({ state: { view } }: { state: PageState }): VNode {
  const { title, description, id, crumbs, isDefault, errors } = view;
  return (
    <header>
      <p class="quiet crumbs">
        {crumbs.map((crumb) => (
          <bdi>{crumb}</bdi>
        ))}
        {errors > 0 && (
          <button
            type="button"
            class="plain errors"
            title={t("This project has errors ({0}), so SteamHarness will probably refuse it.", errors)}
            onClick={() => act({ kind: "showProblems" })}
          >
            {problemCounts({ errors, warnings: 0 }, t)}
          </button>
        )}
      </p>
      <div class="title">
        <h1>
          <button type="button" class="plain" title={t("Go to Source")} onClick={() => act({ kind: "goTo" })}>
            {title}
          </button>
        </h1>
        {id && <code class="tag">{id}</code>}
        {isDefault && (
          <span class="tag">
            <Icon name="star" />
            {t("default")}
          </span>
        )}
      </div>
      {description && <p class="description">{description}</p>}
    </header>
  );
}

function Notices({ state: { view, isTrusted } }: { state: PageState }): VNode {
  const { refusal, lacksManifest, brokenEntry, plan } = view;
  const noManifest = lacksManifest ? t("No manifest registers this project, and SteamHarness needs one.") : undefined;
  return (
    <>
      {!isTrusted && (
        <Notice text={t("Running an entrypoint runs the project's code, so it needs a trusted workspace.")} />
      )}
      <Notice
        text={refusal ?? noManifest}
        offer={lacksManifest ? [t("Create Manifest"), { kind: "createManifest" }] : undefined}
      />
      {plan.unlisted && (
        <Notice
          text={brokenEntry ?? t("No entry of the manifest leads to this file, so other code may run.")}
          offer={
            brokenEntry === undefined
              ? [t("Add an Entry"), { kind: "createManifest" }]
              : [t("Show Problems"), { kind: "showProblems" }]
          }
        />
      )}
      {plan.unreadable.length > 0 && (
        <Notice
          text={t("These parameters have no literal flag, and cannot be passed: {0}.", listed(plan.unreadable))}
        />
      )}
      {plan.incomplete && <Notice text={t("Some parameters are not written as literals, so the form lacks them.")} />}
    </>
  );
}

interface NoticeProps {
  readonly text: string | undefined;
  readonly offer?: readonly [label: string, action: Action] | undefined;
}

function Notice({ text, offer }: NoticeProps): VNode | null {
  if (text === undefined) return null;
  return (
    <p class="notice">
      <Icon name="warning" />
      <span>
        {text}{" "}
        {offer && (
          <button type="button" class="link" onClick={() => act(offer[1])}>
            {offer[0]}
          </button>
        )}
      </span>
    </p>
  );
}
