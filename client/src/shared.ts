// All that the client takes from the server's folder. None of it analyses anything.
// Code that runs in a webview imports base/ directly, since this brings the language client's library with it.

export * from "../../server/src/protocol/assessment";
export * from "../../server/src/protocol/catalog";
export * from "../../server/src/protocol/project-edits";
export * from "../../server/src/protocol/session";
export { t, useLocale } from "../../server/src/base/messages";
export { byName, entrypointKey, fileOfProject, groupKey, problemCounts } from "../../server/src/base/catalog-rows";
export { groupBy, present } from "../../server/src/base/collections";
export { isUntitled } from "../../server/src/base/paths";
export { isBlank, withoutMarkup, markdownText, printable, titleFrom } from "../../server/src/base/plain-text";
export { isPassedOver, mayHoldRecords, RECORD_EXTENSIONS } from "../../server/src/approval/file-names";
