import { fixes, reports } from "../support/rule-cases";
import { withGroups } from "../support/sources";

const ordered = (...orders: string[]) =>
  withGroups(...orders.map((order, index) => `{ id: "g${index}", title: "G", order: ${order} }`));

reports("group-order-invalid", {
  "any spelling of a whole number": ordered("0", "0x10", "1e1", "1_000", "2.0", "(3 as const)"),
  "all else": ordered("⟦-1⟧", "⟦-0⟧", "⟦+1⟧", "⟦1.5⟧", '⟦"1"⟧', "⟦1n⟧", "⟦1e999⟧", "⟦N⟧", "⟦undefined⟧"),
});

fixes("group-order-invalid", {
  "a quoted number": [ordered('"10"'), "Change to 10", "order: 10 }"],
  "a constant": [`const N = 0x10;\n${ordered("N")}`, "Inline N", "order: 16 }"],
});
