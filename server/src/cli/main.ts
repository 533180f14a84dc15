import { parseArgs } from "node:util";
import { CommanderError } from "commander";
import { t, useLocale } from "../base/messages";
import { buildCommands, usageMessage } from "./commands";
import { complain, EXIT, Failure } from "./terminal";

// The help texts are translated as the commands are built, so the locale is read ahead of the rest.
const { locale } = parseArgs({ strict: false, options: { locale: { type: "string" } } }).values;
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
useLocale(typeof locale === "string" ? locale : [LC_ALL, LC_MESSAGES, LANG].find(Boolean));

// The reader has gone, as `head` does. What it did not take cannot count as passed.
process.stdout.on("error", () => process.exit(EXIT.failed));
// Nothing can be said about it, and the exit code still tells the result.
process.stderr.on("error", () => undefined);

buildCommands((code) => (process.exitCode = code))
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = EXIT.failed;
    if (error instanceof Failure) complain(error.message);
    else if (!(error instanceof CommanderError)) complain(t("Entrypoint Lens failed: {0}", String(error)));
    else if (error.code !== "commander.help") complain(usageMessage(error));
  });
