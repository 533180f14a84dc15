import { fixes, reports } from "../support/rule-cases";
import { withParams } from "../support/sources";

const field = (rest: string) => withParams(`{ name: "a", flag: "--a", ${rest} }`);
const OPTIONS = 'options: [{ value: "" }, { value: "x" }]';

reports("param-suspect", {
  "unknown keys, types and controls": field(
    '⟦title⟧: "A", type: ⟦"text"⟧, control: ⟦"dial"⟧, options: [{ value: "", ⟦hint⟧: "" }]',
  ),
  "a default that is no string": field("defaultValue: ⟦5⟧"),
  "a default among no option": field(`defaultValue: ⟦"y"⟧, ${OPTIONS}`),
  "an empty option": field(`defaultValue: "", ${OPTIONS}`),
  "several defaults": field(`multiple: true, defaultValue: '["x", ""]', ${OPTIONS}`),
  "options that cannot all be read": field('defaultValue: "y", options: [{ value: "x" }, ⟦value-dropped:: ...more⟧]'),
});

fixes("param-suspect", {
  "label for title": [field('title: "A"'), 'Change to "label"', 'label: "A"'],
  "a number": [field("defaultValue: -1.5"), 'Change to "-1.5"', 'defaultValue: "-1.5"'],
  "a list": [field('defaultValue: ["x" /* first */]'), 'Change to "[\\"x\\"]"', '/* first */"[\\"x\\"]"'],
  "a type": [field('type: "bool"'), 'Change to "boolean"', '"boolean"'],
});
