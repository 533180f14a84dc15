import { present } from "../base/collections";
import { t } from "../base/messages";
import { markdownText } from "../base/plain-text";
import { touches } from "../base/span";
import type { FileId } from "../base/text-file";
import { defaultOf, type Entrypoint, entrypointsById } from "../model/definitions";
import { calledProject, callersOf, entryCallsIn } from "../model/entry-calls";
import { sourcesOf } from "../model/entry-code";
import { sharedGroupOf } from "../model/groups";
import type { Program, Project } from "../model/program";
import { type Mention, usesOfId, usesOfIds } from "../model/references";
import { bare, textOf } from "../syntax/value";
import { renameEntrypoint } from "./rename";
import { addressOf, insideQuotes, type NameSymbol, plain } from "./symbol";

export function entrypointAt(program: Program, id: FileId, offset: number): NameSymbol | undefined {
  const isHere = ({ file, value }: Mention): boolean => file.id === id && touches(bare(value), offset);
  for (const executor of program.executors) {
    const project = { program, executor };
    const declaring =
      program.file.id === id ? executor.entrypoints.find(({ call }) => touches(call, offset)) : undefined;
    if (declaring?.id && isHere({ file: program.file, value: declaring.id }))
      return symbolFor(project, declaring, { file: program.file, value: declaring.id });
    const use = usesOfIds(project).find(isHere);
    const used = use && entrypointsById(executor).get(use.value.text);
    if (used) return symbolFor(project, used, use);
  }
  const source = sourcesOf(program).find((file) => file.id === id);
  const call = source && entryCallsIn(source).find(({ file, id: value }) => value && isHere({ file, value }));
  const target = call && calledProject(program, call.entry.text);
  const called = call?.id && target && entrypointsById(target.executor).get(call.id.text);
  return called && call.id && symbolFor(target, called, { ...call, value: call.id });
}

function symbolFor(project: Project, entrypoint: Entrypoint, { file, value, prefix = "" }: Mention): NameSymbol {
  const { program } = project;
  const { span } = insideQuotes({ file, span: bare(value) });
  return {
    file,
    span: { start: span.start + prefix.length, end: span.end },
    name: value.text,
    describe: () => aboutEntrypoint(project, entrypoint),
    definitions: () => [{ file: program.file, span: bare(entrypoint.id ?? value) }],
    uses: () => usesOfId(project, value.text).map((use) => ({ file: use.file, span: bare(use.value) })),
    rename(to) {
      const [unknown] = callersOf(project).flatMap((call) =>
        call.computed ? [{ file: call.file, span: call.computed }] : [],
      );
      const doubt =
        unknown &&
        t(
          "At {0}, runEntrypoint is given an id that is not written as a string. If it is this one, you have to change it yourself.",
          addressOf(program, unknown),
        );
      return { outcome: renameEntrypoint(project, entrypoint, to), doubt };
    },
  };
}

function aboutEntrypoint({ executor }: Project, entrypoint: Entrypoint): string[] {
  const { id, title, object } = entrypoint;
  const group = sharedGroupOf(executor, entrypoint);
  const description = textOf(object, "description");
  const facts = [
    id && plain(id.text),
    defaultOf(executor) === entrypoint ? t("default") : undefined,
    group && t("in {0}", plain(group.title)),
  ];
  return present([
    `**${plain(title?.text.trim() || t("(untitled)"))}** · ${present(facts).join(" · ")}`,
    description && markdownText(description),
  ]);
}
