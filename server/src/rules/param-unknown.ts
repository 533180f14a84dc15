import { cached, memoized } from "../base/collections";
import { t } from "../base/messages";
import { isWithin } from "../base/paths";
import { quoted } from "../base/plain-text";
import { nearestFirst, nearMiss } from "../base/spelling";
import { placeKey } from "../base/text-file";
import { didYouMean } from "../fixes/corrections";
import { declareParam, respellRead } from "../fixes/params";
import { isExecutor } from "../model/definitions";
import {
  declaredFor,
  doubtfulReadsIn,
  type Owner,
  type Reader,
  readsAround,
  type SharedRead,
  untracedNamesAround,
} from "../model/param-uses";
import { paramsOf } from "../model/params";
import { executorAround, type Program } from "../model/program";
import type { Rule } from "./rule";

export const paramUnknown: Rule = {
  code: "param-unknown",
  severity: "warning",
  summary: () =>
    t(
      "paramValues has a key for each declared parameter and no other, but its type accepts any name. Reading another gives undefined.",
    ),

  *program(program) {
    const suspects = doubtfulReadsIn(program).filter(isUndeclared);
    // A function that another file can import may serve that file's executor too.
    const mayBeShared = suspects.some((read) => isImportable(program, read));
    const excused = new Set(
      (mayBeShared ? readsAround(program) : []).filter((read) => !isUndeclared(read)).map(placeKey),
    );
    const untraced = mayBeShared ? untracedNamesAround(program) : new Set();
    const scopes = new Map<unknown, ReturnType<typeof scopeOf>>();
    for (const read of suspects) {
      const { name, file, span, readers } = read;
      if (
        excused.has(placeKey(read)) ||
        (untraced.has(name) && isImportable(program, read)) ||
        !isWithin(program.root, file.id)
      )
        continue;
      const { names, owner } = cached(scopes, readers.length > 1 ? read : readers[0], () => scopeOf(readers));
      const intended = nearMiss(name, names);
      const advice = didYouMean(intended, t("Declare it in params, or correct the name."));
      yield {
        file,
        span,
        message: t("No parameter is named {0}, so this is always undefined. {1}", quoted(name), advice),
        fixes: () => [
          ...respellRead(read, intended === undefined ? nearestFirst(name, names) : [intended], intended !== undefined),
          ...(owner ? declareParam(owner, name) : []),
        ],
      };
    }
  },
};

/** The names that a read may mean, and the entrypoint that would declare another, if there is only one. */
function scopeOf(readers: readonly Reader[]): { names: string[]; owner: Owner | undefined } {
  const [owner, ...others] = readers.flatMap(({ owners }) => owners);
  return {
    names: [...new Set(readers.flatMap((reader) => [...declaredFor(reader).keys()]))],
    owner: others.every(({ runnable }) => runnable === owner?.runnable) ? owner : undefined,
  };
}

function isUndeclared({ name, readers, isGuarded }: SharedRead): boolean {
  return name !== "" && !isGuarded && readers.every((reader) => isJudged(reader) && !declaredFor(reader).has(name));
}

const verdicts = memoized(({ isChanged, owners }: Reader) => ({
  isJudged:
    !isChanged &&
    owners.every(
      ({ runnable }) => !isExecutor(runnable) && runnable.object.closed && paramsOf(runnable.object).complete,
    ),
}));

/** Whether every name that it may read is known. */
function isJudged(reader: Reader): boolean {
  return verdicts(reader).isJudged;
}

function isImportable(program: Program, { file, span }: SharedRead): boolean {
  return file !== program.file || !executorAround(program, span);
}
