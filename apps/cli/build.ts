/**
 * Bundles each file in `src/entries` into `dist`. Only the SQLite driver, which is native, stays outside.
 * The executable is a small launcher for `program.js`, so that it can start from a code cache.
 */

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { games } from "@turnlog/games";
import { prebuildPacks } from "@turnlog/packs/node";
import { type BuildOptions, build } from "esbuild";
import { licencesUnder } from "./bundling/licences.ts";
import { standIn } from "./bundling/stand-in.ts";
import { makeCodeCache } from "./bundling/warm-up.ts";

const EXECUTABLE = "src/entries/turnlog.ts";
const PROGRAM = "program.js";

/** These are larger than all the rest, so each is a file of its own that is read only when it is used. */
const DRIVERS = [
  { file: "./postgres.cjs", packages: ["pg"] },
  { file: "./esdb.cjs", packages: ["@eventstore/db-client", "@grpc/grpc-js"] },
];

/**
 * Starting these builds Unicode tables, which plain text never needs. Each is a single function, so it can be
 * started by its first call: esbuild runs a module that is `require`d only when that is reached.
 */
const SLOW_STARTERS = ["string-width", "wrap-ansi"];

const base: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  minifyWhitespace: true,
  minifySyntax: true,
  conditions: ["precompiled"],
  external: ["@photostructure/sqlite", "pg-native", ...DRIVERS.map(({ file }) => file)],
  plugins: [
    ...DRIVERS.flatMap(({ file, packages }) =>
      packages.map((name) => standIn(name, `module.exports = require("${file}")["${name}"];`)),
    ),
    ...SLOW_STARTERS.map((name) =>
      standIn(name, `let real; export default (...args) => (real ??= require("${name}").default)(...args);`),
    ),
  ],
  logLevel: "warning",
};

const drivers = DRIVERS.map(
  ({ file, packages }): BuildOptions => ({
    stdin: {
      contents: packages.map((name) => `exports["${name}"] = require("${name}");`).join(""),
      resolveDir: "../../packages/store",
    },
    outfile: `dist/${file}`,
  }),
);

const program: BuildOptions = {
  entryPoints: ["src/run.ts"],
  outfile: `dist/${PROGRAM}`,
  format: "cjs",
  // In one file, `import()` still puts off running a module until it is needed.
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '(function (require, bundleUrl) { "use strict"; const module = {};' },
  footer: { js: "return module.exports; })" },
};

const launcher: BuildOptions = {
  entryPoints: [EXECUTABLE],
  outdir: "dist",
  format: "esm",
  plugins: [
    standIn(
      "../run.ts",
      `import { loadProgram } from "../code-cache.ts";
       export const { run } = loadProgram(new URL("${PROGRAM}", import.meta.url));`,
    ),
  ],
};

const modules: BuildOptions = {
  entryPoints: readdirSync("src/entries")
    .map((name) => `src/entries/${name}`)
    .filter((path) => path !== EXECUTABLE),
  outdir: "dist",
  format: "esm",
  splitting: true,
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

rmSync("dist", { recursive: true, force: true });
await Promise.all([...drivers, program, launcher, modules].map((options) => build({ ...base, ...options })));
writeFileSync(`dist/${PROGRAM}`, inAscii(readFileSync(`dist/${PROGRAM}`, "utf8")));
prebuildPacks(games, "dist");
await makeCodeCache(pathToFileURL(`dist/${PROGRAM}`));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesUnder("."));

/** esbuild escapes all but regular expressions, and one character beyond ASCII makes the whole file slow to read. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
