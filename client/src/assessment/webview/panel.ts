import { startPage } from "../../webview/browser/page";

startPage();
