import { expect, test } from "vitest";
import { checked } from "../support/engine";
import { fixes, reports } from "../support/rule-cases";
import { manifest, PRESET, registered, single } from "../support/sources";

const PARAMS = `[
  { name: "size", flag: "--size", type: "number", required: true, defaultValue: "1" },
  { name: "day", flag: "--day", type: "string", control: "date" },
  { name: "dry", flag: "--dry", type: "boolean" },
  { kind: "auxiliary", id: "more", label: "More", fields: [{ name: "via", flag: "--via", multiple: true, options: ["mail", "sms"] }] },
]`;
const preset = (changes: object, params = PARAMS) =>
  registered(single({ params }), {
    "steamharness.json": manifest({}, { schedulePresets: [{ ...PRESET, ...changes }] }),
  });
const windows = (...spans: string[][]) => ({
  trigger: {
    kind: "window-interval",
    weekdays: [1, 7],
    windows: spans.map(([start, end]) => ({ start, end })),
    intervalMinutes: 30,
  },
});

reports("preset-invalid", {
  "sound values": preset({ paramValues: { size: 3, day: "2028-02-29", dry: "yes", via: ["mail", "sms"] } }),
  "values that do not fit": preset({
    paramValues: { size: "⟦big⟧", day: "⟦2027-02-29⟧", dry: "⟦maybe⟧", via: "⟦fax⟧" },
  }),
  "an unknown name": [preset({ paramValues: { "⟦szie⟧": "1" } }), 'Did you mean "size"?'],
  "a required value": preset(
    { paramValues: undefined, "⟦paramValues⟧": {} },
    '[{ name: "a", flag: "--a", required: true }]',
  ),
  "a zone and a cron expression": preset({
    timezone: "⟦Mars/Olympus⟧",
    trigger: { kind: "cron", expression: "⟦61 * * * *⟧" },
  }),
  "six fields": preset({ trigger: { kind: "cron", expression: "⟦0 0 9 * * *⟧" } }),
  "steps and names in cron": preset({ trigger: { kind: "cron", expression: "5/15 */2 L JAN,JUL MON-FRI" } }),
  "an unknown trigger": preset({ trigger: { kind: "⟦daily⟧" } }),
  "sound windows": preset(windows(["13:00", "18:00"], ["09:00", "12:00"])),
  "a window that runs backwards": preset(windows(["13:00", "⟦09:00⟧"])),
});

test("windows that touch", async () => {
  const { findings } = await checked(preset(windows(["09:00", "12:00"], ["12:00", "13:00"])));
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("neither overlap nor touch")]);
});

fixes("preset-invalid", { "a name": [preset({ paramValues: { szie: "1" } }), 'Change to "size"', '"size": "1"'] });
