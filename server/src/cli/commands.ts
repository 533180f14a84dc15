import { Command, type CommanderError, Option } from "commander";
import { version } from "../../../package.json";
import { listed, LOCALES, t } from "../base/messages";
import { quoted } from "../base/plain-text";
import type { AssessOptions } from "./assess";
import type { CheckOptions } from "./check";
import type { StructureOptions } from "./structure";
import { type ExitCode, Failure } from "./terminal";

/** Each command is loaded when it is called, so that `assess` pays for no rule and `check` for no server. */
export function buildCommands(exit: (code: ExitCode) => void): Command {
  const headings = new Map([
    ["Usage:", t("Usage:")],
    ["Arguments:", t("Arguments:")],
    ["Options:", t("Options:")],
    ["Global Options:", t("Global options:")],
    ["Commands:", t("Commands:")],
  ]);
  const program = new Command("entrypoint-lens")
    .description(
      t(
        "Checks SteamHarness entrypoints and assesses approval records. An independent tool, which runs none of your code.",
      ),
    )
    .helpOption("-h, --help", t("Show help."))
    .helpCommand(false)
    .version(version, "-v, --version", t("Show the version."))
    .addOption(choice("--locale", LOCALES, t("The language of messages.")))
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => headings.get(title) ?? title })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  const paths = t("Files or folders. The working folder by default.");
  const exclude = (): Option =>
    new Option("--exclude <glob>", t("Skip what matches. May be repeated.")).argParser(
      (glob, earlier: string[] | undefined) => [...(earlier ?? []), glob],
    );

  program
    .command("check")
    .description(t("Report the problems of every project."))
    .argument("[path...]", paths)
    .addOption(choice("--format", ["pretty", "json", "github", "sarif"], t("How to print the result.")))
    .option("--fix", t("First apply the fixes that have one right answer."))
    .option("--no-cache", t("Neither use nor keep the findings of earlier runs."))
    .option("--max-warnings <n>", t("Exit with 1 past this many warnings."), count)
    .addOption(exclude())
    .action(async (where: string[], options: CheckOptions) =>
      exit(await (await import("./check")).check(where, options)),
    );

  program
    .command("list")
    .description(t("Show the entrypoints by project and group."))
    .argument("[path...]", paths)
    .addOption(exclude())
    .action(async (where: string[], options: CheckOptions) =>
      exit(await (await import("./list")).list(where, options)),
    );

  program
    .command("structure")
    .description(t("Print one project's structure report, or its flow as a Mermaid chart."))
    .argument("[path]", t("The project's folder or file. The working folder by default."))
    .addOption(choice("--format", ["json", "mermaid"], t("How to print the result.")))
    .option("--entry <id>", t("The manifest entry, where there are several."))
    .option("--entrypoint <id>", t("Report this entrypoint alone."))
    .action(async (where: string | undefined, options: StructureOptions) =>
      exit(await (await import("./structure")).structure(where, options)),
    );

  program
    .command("assess")
    .description(t("Say where each approval record goes next, and why."))
    .argument("<file...>", t("Record files or folders, or - for standard input."))
    .addOption(choice("--format", ["pretty", "json"], t("How to print the result.")))
    .action(async (files: string[], options: AssessOptions) =>
      exit(await (await import("./assess")).assess(files, options)),
    );

  program
    .command("lsp")
    .description(t("Run the language server."))
    .option("--stdio", t("Talk over standard input and output, which is the only transport."))
    .addOption(new Option("--clientProcessId <pid>").hideHelp())
    .action(async () => (await import("../lsp/server")).serve());

  return program;
}

/** Commander words its errors in English, and quotes the culprit. */
export function usageMessage({ code, message }: CommanderError): string {
  const culprit = quoted(/'(.*?)'/.exec(message)?.[1] ?? "");
  const messages = new Map([
    ["commander.unknownCommand", t("There is no command {0}.", culprit)],
    ["commander.unknownOption", t("There is no option {0}.", culprit)],
    ["commander.missingArgument", t("The argument {0} is missing.", culprit)],
    ["commander.optionMissingArgument", t("The option {0} needs a value.", culprit)],
    ["commander.excessArguments", t("There are too many arguments.")],
  ]);
  return t("{0} See entrypoint-lens --help.", messages.get(code) ?? message);
}

function choice(flag: string, values: readonly string[], description: string): Option {
  return new Option(`${flag} <${values.join("|")}>`, description).argParser((value) => {
    if (values.includes(value.toLowerCase())) return value.toLowerCase();
    throw new Failure(t("{0} takes one of {1}, not {2}.", flag, listed(values), quoted(value)));
  });
}

function count(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new Failure(t("{0} takes a whole number from 0, not {1}.", "--max-warnings", quoted(value)));
}
