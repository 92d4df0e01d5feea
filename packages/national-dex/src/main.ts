/** Writes the tables of `datapacks/national-dex`. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { DATAPACKS } from "./library.ts";
import { nationalDex } from "./tables.ts";
import { yamlOf } from "./yaml.ts";

const FOLDER = new URL("national-dex/dist/", DATAPACKS);
const LICENCE = new URL("../node_modules/@pkmn/sim/LICENSE", import.meta.url);
const CREDIT =
  "These tables are made from the data of Pokémon Showdown (https://github.com/smogon/pokemon-showdown), by way of\n" +
  "@pkmn/sim and @pkmn/randoms (https://github.com/pkmn/ps). Pokémon is a trademark of Nintendo.";

const { tables } = nationalDex();

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [name, table] of Object.entries(tables)) {
  const heading = "# Made by the build from Pokémon Showdown's data. See CREDITS.txt.";
  writeFileSync(new URL(`${name}.yaml`, FOLDER), `${heading}\n${yamlOf({ [name]: table })}`);
}
writeFileSync(new URL("CREDITS.txt", FOLDER), `${CREDIT}\n\n${readFileSync(LICENCE, "utf8")}`);
