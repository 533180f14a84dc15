// All that the client takes from the server's folder. None of it analyses anything.

export * from "../../server/src/protocol";
export { byName, entrypointKey, groupKey, problemCounts } from "../../server/src/catalog-display";
export { groupBy, present } from "../../server/src/collections";
export { inert, markdownText, printable } from "../../server/src/plain-text";
export { isPassedOver, mayHoldRecords, RECORD_EXTENSIONS } from "../../server/src/approval/file-names";
