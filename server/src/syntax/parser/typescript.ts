// The build points this at ts-morph's compiler alone, so that checking never loads the wrappers.
export { ts } from "ts-morph";
