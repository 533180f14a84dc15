export { assessFeedbackApprovalRoute } from "./approval/gates";
export type { ApprovalCode, ApprovalNext, ApprovalRoute, ApprovalStatus } from "./approval/route";
