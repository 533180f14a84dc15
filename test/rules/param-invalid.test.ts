import { fixes, reports } from "../support/rule-cases";
import { bot, withParams } from "../support/sources";

const field = (rest: string) => withParams(`{ name: "a", flag: "--a", ${rest} }`);
const range = (bounds: string, rest = "") => field(`type: "number", control: "range", range: ${bounds}, ${rest}`);
const CHOICE = 'name: "a", flag: "--a", type: "string", control: "radio"';
const quick = (fields: string, rest = 'summary: ["a"]') =>
  withParams(`{ kind: "quick", id: "q", label: "Q", fields: [{ ${fields} }], ${rest} }`);
const SETTING = 'userSetting: { key: "agent.model", mode: "fixed" }';

reports("param-invalid", {
  "blank names and flags": withParams('{ name: ⟦" "⟧, flag: ⟦""⟧, shortFlag: ⟦""⟧ }'),
  "panel, step and visible": field('⟦panel⟧: "quick", step: ⟦0⟧, visible: ⟦"no"⟧'),
  "what may be left unread": field(
    "type: ⟦value-dropped:: T⟧, step: ⟦value-dropped:: S⟧, fixedValue: ⟦value-dropped:: F⟧",
  ),
  "what must be read": [field('type: ⟦T⟧, control: "range", range: ⟦R⟧'), "written in place"],
  "a range needs all three bounds": range("⟦{ min: 0, max: ⟦TOP⟧ }⟧"),
  "a setting needs no mode": field('type: "string", userSetting: { key: "agent.model" }'),
  "a date needs its type written, for loading": field('control: ⟦"date"⟧'),
  "which a spread may do": field('control: "date", ...base'),
  "a bot's field needs a kind": bot('params: [⟦{ name: "a", flag: "--a" }⟧]'),
  "a bot's names and flags that are built in": bot(
    'params: [{ kind: "auxiliary", id: ⟦"model"⟧, label: "M", fields: [{ name: ⟦"effort"⟧, flag: "--e" }, { name: "b", flag: ⟦"--message"⟧ }] }]',
  ),
  "a mode": bot('params: [{ kind: "mode", name: "a", flag: "--a", defaultValue: ⟦"z"⟧, options: ["x", ⟦"x"⟧] }]'),
  "a mode with one option": bot('params: [{ kind: "mode", name: "a", flag: "--a", options: ⟦["x"]⟧ }]'),
  "a slash command": bot(
    'params: [{ kind: "slash", name: "a", flag: "--a", type: "boolean", multiple: ⟦false⟧, defaultValue: ⟦"on"⟧ }]',
  ),
  "a bot's parameters are constant": bot(
    'params: [{ kind: "slash", name: "a", flag: "--a", type: "boolean", label: L, description: ⟦text()⟧ }]',
    'const L = "A";\n',
  ),
  kinds: withParams(
    '{ kind: ⟦"mode"⟧, name: "m", flag: "--m" }',
    '{ kind: "auxiliary", id: "a", label: "A", fields: [{ ⟦kind⟧: "quick", name: "b", flag: "--b" }] }',
  ),
  "a fixed value that is no string, reported once": field('type: "boolean", fixedValue: ⟦true⟧, defaultValue: "true"'),
  "a fixed value beside a default": field('fixedValue: ⟦"a"⟧, defaultValue: "b"'),
  "a fixed value beside a setting": field(`type: "string", fixedValue: ⟦"a"⟧, ${SETTING}`),
  "a fixed boolean": field('type: "boolean", fixedValue: ⟦"yes"⟧'),
  "a sound setting": field(`type: "string", multiple: false, ${SETTING}`),
  "a setting's key and mode": field('type: "string", userSetting: { key: ⟦"x"⟧, mode: ⟦"y"⟧ }'),
  "a setting's field": field(
    `type: ⟦"file"⟧, multiple: ⟦true⟧, control: ⟦"checkboxes"⟧, defaultValue: ⟦"a"⟧, ${SETTING}`,
  ),
  "a sound range": range("{ min: -1, max: 1, step: 2 }", 'defaultValue: "-1"'),
  "a step that is wider than the range in floating point": range("{ min: 0.1, max: 0.3, step: ⟦0.2⟧ }"),
  "a misspelt type, which is not also suspect": field(
    'type: ⟦"nmber"⟧, control: "range", range: { min: 0, max: 1, step: 1 }',
  ),
  "a range by its key": field('type: ⟦"string"⟧, control: ⟦"text"⟧, range: { min: 0, max: 1, step: 1 }'),
  "a range with no bounds": [field('type: "number", control: ⟦"range"⟧'), '"range" is missing'],
  "bounds out of order, with no word on what follows": range("{ min: 5, max: ⟦5⟧, step: 1 }", 'defaultValue: "9"'),
  "a step of nothing": range("{ min: 0, max: 1, step: ⟦0⟧ }"),
  "a step and a value past the bounds": range(
    "{ min: 0, max: 1, step: ⟦2⟧ }",
    'defaultValue: ⟦"2"⟧, options: ⟦["1"]⟧, multiple: ⟦true⟧',
  ),
  "sound audio": field('type: "file", control: "audio", audio: { maxDurationSeconds: 0.5, maxBytes: 1 }'),
  audio: field(
    'type: ⟦"string"⟧, control: "audio", audio: { maxDurationSeconds: ⟦0⟧, maxBytes: ⟦1.5⟧ }, multiple: ⟦true⟧',
  ),
  "audio with no control": field('type: "file", audio: ⟦{}⟧'),
  "a date": field('type: ⟦"number"⟧, control: "date-range", options: ⟦[]⟧'),
  "a sound image": field('type: "file", multiple: true, image: { crop: true, minWidth: 1, maxWidth: 1 }'),
  "an image's keys": field('type: "file", image: { ⟦ratio⟧: 2, minWidth: ⟦0⟧, minHeight: 5, maxHeight: ⟦4⟧ }'),
  "an image's field": field('type: ⟦"string"⟧, image: {}, audio: ⟦{}⟧, options: ⟦[]⟧'),
  "an action": withParams('{ kind: "auxiliary", id: ⟦"A"⟧, label: ⟦" "⟧, fields: ⟦[]⟧ }'),
  "a sound quick action": quick(CHOICE, 'summary: ["a"], icon: "pen-2"'),
  "a quick field": quick('name: "a", flag: "--a", type: ⟦"number"⟧, control: ⟦"text"⟧'),
  "a date in a quick action, reported once": quick('name: "a", flag: "--a", type: "string", control: ⟦"date"⟧'),
  "an icon and a summary": quick(CHOICE, 'icon: ⟦"a_b"⟧, summary: ["a", ⟦"a"⟧, ⟦"b"⟧]'),
  "an empty summary": quick(CHOICE, "summary: ⟦[]⟧"),
});

fixes("param-invalid", {
  "the type that is needed": [field('type: "file", control: "date"'), 'Change to "string"', 'type: "string"'],
  "a fixed value in quotes": [field("fixedValue: 5"), 'Change to "5"', 'fixedValue: "5"'],
  "a panel": [field('panel: "quick"'), "Remove panel", '{ name: "a", flag: "--a" }'],
});
