import { readFileSync } from "node:fs";
import { build, type BuildOptions, type Plugin } from "esbuild";

const COMPILER = "./node_modules/@ts-morph/common/dist/typescript.js";

/** Large libraries that only some commands need. Each is a file of its own, which Node reads when it is first used. */
const ON_DEMAND = {
  "ts-morph": "ts-morph",
  "language-server": "vscode-languageserver/node",
};

const NODE: BuildOptions = {
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  outdir: "dist",
  logLevel: "warning",
  alias: {
    // The other build hides its imports from a bundler.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    // The other build needs `import.meta`.
    tinyglobby: "./node_modules/tinyglobby/dist/index.cjs",
  },
};

/** A script that is run from its cache has `require` alone. */
const CACHED: BuildOptions = { supported: { "dynamic-import": false } };

/** Writes the bundles, and returns the files that went into them. */
export async function bundle(): Promise<string[]> {
  const results = await Promise.all([
    build({ ...NODE, entryPoints: { compiler: COMPILER, typescript: "server/src/host/load-compiler.ts" } }),
    build({ ...NODE, entryPoints: { extension: "server/src/host/load-extension.ts" } }),
    build({ ...NODE, entryPoints: ON_DEMAND, plugins: [sharedCompiler, withoutLibFiles] }),
    build({ ...NODE, entryPoints: { cli: "server/src/cli/load-main.ts" }, banner: { js: "#!/usr/bin/env node" } }),
    build({
      ...NODE,
      entryPoints: ["server/src/cli/main.ts"],
      ...CACHED,
      plugins: [onDemand],
    }),
    build({ ...NODE, entryPoints: { search: "server/src/lsp/search-thread.ts" } }),
    build({ ...NODE, entryPoints: { library: "server/src/library.ts" }, minify: false }),
    build({
      ...NODE,
      entryPoints: { client: "client/src/extension.ts", launch: "client/src/run/launch.ts" },
      ...CACHED,
      external: ["vscode"],
    }),
    build({
      ...NODE,
      entryPoints: ["./client/src/**/webview/*.ts", "./client/src/**/webview/*.css"],
      entryNames: "[name]",
      platform: "browser",
      target: "chrome122",
      outdir: "dist/webview",
    }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  if (inputs.filter((path) => path.endsWith(COMPILER.slice("./".length))).length !== 1)
    throw new Error("ts-morph no longer loads its compiler as expected, so it was bundled more than once.");
  return inputs;
}

const sharedCompiler: Plugin = {
  name: "shared-compiler",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/typescript$/ }, () => ({ path: "./typescript.js", external: true })),
};

/** ts-morph carries 3 MB of `lib.d.ts` texts for a type checker, and nothing here asks for one. */
const withoutLibFiles: Plugin = {
  name: "without-lib-files",
  setup: (bundler) =>
    bundler.onLoad({ filter: /ts-morph-common\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace(/^const libFiles = \[[^]*?^ *\}\];$/m, "const libFiles = [];");
      if (contents === source) throw new Error(`${path} no longer declares libFiles as expected.`);
      return { contents };
    }),
};

const onDemand: Plugin = {
  name: "on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^ts-morph$/ }, () => ({ path: "./ts-morph.js", external: true }));
    bundler.onResolve({ filter: /^vscode-languageserver(\/node|-protocol)?$/ }, () => ({
      path: "./language-server.js",
      external: true,
    }));
    bundler.onLoad({ filter: /parser[\\/]typescript\.ts$/ }, () => ({
      contents: 'export const ts = require("./typescript.js");',
    }));
    bundler.onResolve({ filter: /^\.\/typescript\.js$/ }, ({ path }) => ({ path, external: true }));
  },
};
