// All that the client takes from the server's folder. None of it analyses anything.

export * from "../../server/src/protocol/assessment";
export * from "../../server/src/protocol/catalog";
export * from "../../server/src/protocol/project-edits";
export * from "../../server/src/protocol/session";
export { useLocale } from "../../server/src/base/messages";
export {
  byName,
  entrypointKey,
  fileOfProject,
  groupKey,
  problemCounts,
} from "../../server/src/protocol/catalog-display";
export { groupBy, present } from "../../server/src/base/collections";
export { isBlank, withoutMarkup, markdownText, printable } from "../../server/src/base/plain-text";
export { isPassedOver, mayHoldRecords, RECORD_EXTENSIONS } from "../../server/src/approval/file-names";
