// Preact escapes every text and attribute, which is what keeps a user's text from becoming markup.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { Frame } from "./frame";
import type { Drawing } from "./messages";

export interface PageContent extends Omit<Drawing, "html"> {
  readonly body: VNode;
}

/** A webview with no inputs, which the extension draws whole. */
export class Page<Action> extends Frame<Drawing, Action> {
  draw({ body, ...place }: PageContent): void {
    this.send({ html: render(body), ...place });
  }
}
