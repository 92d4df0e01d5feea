/**
 * Writes `dist/plugins.js`, which stands in for `src/plugins.ts` in bundles. Each game becomes a module with its
 * schemas compiled, which runs only when that game is first used: esbuild puts off a module that is `require`d.
 * `dist/fetched-plugins.js` is the same for a served page, where each game is a file of its own, and makes its
 * validators from its schemas so that there is less to download. `dist/players-plugins.js` is that for one published
 * game: where a game also exports itself as `NAMEForPlayers`, without its authors' and hosts' tools, it takes that.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { type Game, toPlugin } from "@turnlog/core";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { createAjv } from "./src/ajv.ts";
import { stubOf } from "./src/lazy-plugin.ts";
import { gameList } from "./src/list.ts";
import { plugins } from "./src/plugins.ts";
import { withSharedHoisted } from "./src/shared-schemas.ts";

rmSync("dist", { recursive: true, force: true });
const FETCHED_FORMS = ["fetched", "players"];
for (const form of FETCHED_FORMS) mkdirSync(`dist/${form}`, { recursive: true });
for (const id of new Set(gameList.map((game) => game.id))) await writeGame(id);

writeList("plugins", "lazyPlugin", ({ id, rules }) => `require("./${id}.js").rules${rules}`);
for (const form of FETCHED_FORMS) {
  writeList(
    `${form}-plugins`,
    "fetchedPlugin",
    ({ id, rules }) => `import("./${form}/${id}.js").then((game) => game.rules${rules})`,
  );
}

function writeList(name: string, wrapper: string, loaderOf: (game: Game) => string): void {
  writeLines(`dist/${name}.js`, [
    `import { ${wrapper} } from "../src/lazy-plugin.ts";`,
    "export const plugins = [",
    ...plugins.map((plugin) => `  ${wrapper}(${JSON.stringify(stubOf(plugin))}, () => ${loaderOf(plugin)}),`),
    "];",
  ]);
}

/** A module that exports the game's plugin under each version of its rules. */
async function writeGame(id: string): Promise<void> {
  const versions = gameList.filter((game) => game.id === id);
  // Bundled, because ajv's ES module calls `require` for its own run-time functions.
  await build({
    stdin: { contents: validatorsOf(versions), resolveDir: "." },
    outfile: `dist/${id}-validators.js`,
    bundle: true,
    format: "esm",
    minify: true,
    logLevel: "warning",
  });
  const source = `@turnlog/game-${id}`;
  const exported = new Map(Object.entries(await import(source)));
  const moduleWith = (validators: string, suffix = ""): string[] => [
    'import { toPlugin } from "@turnlog/core";',
    `import * as game from "${source}";`,
    `import { validatorFor } from "${validators}";`,
    ...versions.map((game) => {
      const name = [...exported].find(([, value]) => value === game)?.[0];
      if (name === undefined)
        throw new Error(`${source} must export ${game.title} under rules ${game.rules}.`);
      const chosen = exported.has(name + suffix) ? name + suffix : name;
      return `export const rules${game.rules} = toPlugin(game.${chosen}, validatorFor);`;
    }),
  ];
  const closures = "../../src/closures/validators.ts";
  writeLines(`dist/${id}.js`, moduleWith(`./${id}-validators.js`));
  writeLines(`dist/fetched/${id}.js`, moduleWith(closures));
  writeLines(`dist/players/${id}.js`, moduleWith(closures, "ForPlayers"));
}

/** The source of a module that exports `validatorFor(name)`. */
function validatorsOf(games: readonly Game[]): string {
  const ajv = createAjv({ code: { source: true, esm: true } });
  // One function for each schema, however many versions of the rules share it.
  const idOfSchema = new Map<object, string>();
  const idOfName = new Map<string, string>();

  for (const game of games) {
    toPlugin(game, (name, schema) => {
      const id = idOfSchema.get(schema) ?? `schema${idOfSchema.size}Validator`;
      if (!idOfSchema.has(schema)) ajv.addSchema(withoutHelp(withSharedHoisted(schema)), id);
      idOfSchema.set(schema, id);
      idOfName.set(name, id);
      return ajv.compile({ $ref: id });
    });
  }

  const validators = shortened(
    standalone.default(ajv, Object.fromEntries([...idOfSchema.values()].map((id) => [id, id]))),
  );
  const index = [...idOfName].map(([name, id]) => `${JSON.stringify(name)}: ${id}`).join(",\n");

  return `${validators}\nconst byName = {\n${index}\n};\nexport const validatorFor = (name) => byName[name];\n`;
}

/** Most of a validator reports errors, and a page of one file has to hold it. */
function shortened(source: string): string {
  return (
    source
      // Nothing reads an error's place in the schema.
      .replace(/schemaPath: ?"[^"\\]*",/g, "")
      // The same in one expression, with no name that differs from error to error and so defeats gzip.
      .replace(
        /const (err\d+) = ((?:(?!const err).)*?);if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g,
        "(vErrors ??= []).push($2);",
      )
  );
}

/** A validator carries a copy of its schema, and has no use for the descriptions in it. */
function withoutHelp(schema: object): object {
  return JSON.parse(
    JSON.stringify(schema, (key, value) =>
      key === "description" && typeof value === "string" ? undefined : value,
    ),
  );
}

function writeLines(path: string, lines: readonly string[]): void {
  writeFileSync(path, `${lines.join("\n")}\n`);
}
