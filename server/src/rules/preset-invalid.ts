import { excerpt } from "../base/excerpt";
import type { Problem } from "../base/finding";
import { asText, isList, type Json, type JsonObject, textsAt } from "../base/json";
import { t } from "../base/messages";
import { quoted } from "../base/plain-text";
import { nearMiss } from "../base/spelling";
import { changeKey, changeString, didYouMean } from "../fixes/corrections";
import { type Entrypoint, entrypointsById } from "../model/definitions";
import { isRefusal } from "../model/fault";
import { entriesDescribedIn, isRegistering, manifestFaults } from "../model/manifest";
import { fieldDataOf, valuesIn } from "../model/params";
import { executorOf } from "../model/program";
import { holdsList, presetNeedsOf } from "../sdk/param-values";
import type { ManifestFile } from "../syntax/file";
import { fieldOf, type Member, memberOf, membersOf, textOf, toJson } from "../syntax/value";
import { isRefusalOf, openingOf, problemFor } from "./faults";
import type { Rule } from "./rule";

export const presetInvalid: Rule = {
  code: "preset-invalid",
  severity: "error",
  summary: () =>
    t(
      "A schedule preset needs an id, a title, a time zone and a valid trigger, and its paramValues must fit the parameters of its entrypoint.",
    ),

  *manifest(manifest, files) {
    for (const fault of manifestFaults(files, manifest)) {
      if (!isRefusalOf("preset", fault) || fault.kind === "unknown-key") continue;
      yield {
        ...problemFor(fault, manifest),
        span: fault.span === fault.object ? openingOf(fault.object) : fault.span,
      };
    }
    for (const entry of manifest.brokenAt === undefined ? entriesDescribedIn(files, manifest) : []) {
      const presets = entry.body?.presets ?? [];
      const executor = presets.length > 0 && isRegistering(entry) ? executorOf(files, entry) : undefined;
      for (const preset of presets) {
        const entrypoint = executor && entrypointsById(executor).get(textOf(preset, "entrypointId")?.trim() ?? "");
        const values = memberOf(preset, "paramValues");
        const isRead = !entrypoint?.faults.some((fault) => fault.subject === "param" && isRefusal(fault));
        if (entrypoint && isRead && values?.value.kind === "object") yield* checkValues(manifest, entrypoint, values);
      }
    }
  },
};

function* checkValues(
  manifest: ManifestFile,
  entrypoint: Entrypoint,
  { key, value: given }: Member,
): Iterable<Problem> {
  const fields = fieldDataOf(entrypoint);
  const names = textsAt(fields, "name");
  const id = quoted(entrypoint.id?.text ?? "");
  const hint = entrypoint.faults.some(({ kind }) => kind === "dropped")
    ? t("It reads only what is written there as literals.")
    : "";
  const known = new Set(names);
  const strangers = membersOf(given).filter(({ name = "" }) => !known.has(name));
  for (const member of strangers) {
    const intended = nearMiss(member.name ?? "", names);
    const advice = didYouMean(intended, hint || t("Remove it."));
    yield {
      span: member.key,
      message: t(
        "SteamHarness finds no parameter {0} in the entrypoint {1}. {2}",
        quoted(member.name ?? ""),
        id,
        advice,
      ),
      fixes: () => changeKey(manifest, member, intended),
    };
  }
  for (const field of fields) {
    const name = asText(field.name) ?? "";
    const written = fieldOf(given, name);
    const own = textsIn(field, toJson(written));
    const texts = own.length > 0 ? own : textsIn(field, field.defaultValue);
    if (texts.length === 0 && field.required === true && field.fixedValue === undefined && strangers.length === 0) {
      yield {
        span: written ?? key,
        message: t("The parameter {0} of {1} is required and has no default. Give it a value here.", quoted(name), id),
      };
    }
    const failed = presetNeedsOf(field).find(({ accepts }) => !texts.every((text) => accepts(text, field)));
    if (!failed) continue;
    yield written && own.length > 0
      ? {
          span: written,
          message:
            `${t("In {0}, {1} must be {2}, but is {3}.", t("a schedule preset"), quoted(name), failed.describe(), excerpt(manifest, written))} ${hint}`.trim(),
          fixes: () => (written.kind === "string" ? changeString(manifest, written, failed.choices ?? []) : []),
        }
      : {
          span: key,
          message: t(
            "The value of {0} must be {1}, and its default is not. Correct the default, or give a value here.",
            quoted(name),
            failed.describe(),
          ),
        };
  }
}

function textsIn(field: JsonObject, value: Json | undefined): string[] {
  if (typeof value === "string" && holdsList(field)) return valuesIn(value);
  const items = isList(value) ? value : [value ?? ""];
  return items.map((item) => (typeof item === "string" ? item : JSON.stringify(item))).filter((text) => text !== "");
}
