export * from "./invoices";
export { default as reminders } from "./reminders";
