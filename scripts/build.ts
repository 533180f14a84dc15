import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { jsonSchema } from "../server/src/approval/schema";
import { LOCALES, useLocale } from "../server/src/base/messages";
import { manifestSchema } from "../server/src/sdk/json-schema";
import { bundle } from "./bundles";
import { licencesOf } from "./licences";
import { rulePages } from "./rule-pages";

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function build(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  write("dist/THIRD-PARTY-LICENSES.txt", licencesOf(await bundle()));
  for (const locale of LOCALES) {
    useLocale(locale);
    write(`dist/schemas/approval.${locale}.json`, JSON.stringify(jsonSchema()));
    write(`dist/schemas/manifest.${locale}.json`, JSON.stringify(manifestSchema()));
    for (const [path, page] of rulePages(locale)) write(`dist/${path}`, page);
  }
  const declarations = [
    "--ignoreConfig",
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--outDir",
    "dist/types",
  ];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...declarations, "server/src/library.ts"], {
    stdio: "inherit",
  });
}

void build();
