// The rules, as front ends show them.

export { RULES } from "../rules/check";
export { rulePagePath } from "../rules/pages";
