import { Button as AnyButton } from "../../webview/button";
import type { Action } from "../state";

export const Button = AnyButton<Action>;
