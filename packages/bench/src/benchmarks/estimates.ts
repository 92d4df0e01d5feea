import { fileURLToPath, pathToFileURL } from "node:url";
import type { BotName } from "@turnlog/api/league";
import { percent } from "@turnlog/core";
import { build } from "esbuild";
import type { RatedBattle, ratedBattle } from "../calibration.ts";
import { secondsOf } from "../compare.ts";
import { checksumOf, type Figure, whole } from "../figure.ts";
import type { searchedOpening } from "../search-speed.ts";
import type { Workshop } from "../workshop.ts";
import { builtLeague } from "./league.ts";

const BATTLES = 500;
const RATINGS = [0.2, 0.4, 0.6, 0.8];
/** A position counts as rated so if it is this near. */
const REACH = 0.05;
const TOLERANCE = 0.07;
const SEARCH_BUDGET = 100;
const OPENINGS = 20;
const ITERATIONS = 2000;
const TURNS = 30;
/** Random bots take more than that many turns with this seed. */
const LONG_BATTLE = "5";

export async function calibration(workshop: Workshop, bot: BotName): Promise<Figure[]> {
  const league = await builtLeague(["lantern-league"]);
  const content = await bundledContent();
  const bundle: { ratedBattle: typeof ratedBattle } = await bundled("calibration", workshop);
  const battles = Array.from({ length: BATTLES }, (_, number) =>
    bundle.ratedBattle(content, league.bot(bot, { seed: number, budget: SEARCH_BUDGET }), number),
  );
  return RATINGS.map((rating) => calibrationAt(rating, bot, battles));
}

async function bundledContent(): Promise<unknown> {
  const [{ loadPacks }, { games }] = await Promise.all([import("@turnlog/packs"), import("@turnlog/games")]);
  return loadPacks({ references: ["lantern-league"], games }).pinned.content;
}

/** A module of this package, built as the executable is. Loaded from its source it would be several times slower. */
async function bundled<Module>(name: string, workshop: Workshop): Promise<Module> {
  const outfile = workshop.path(`${name}.mjs`);
  const entryPoints = [fileURLToPath(new URL(`../${name}.ts`, import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  return import(pathToFileURL(outfile).href);
}

export async function searchSpeed(workshop: Workshop): Promise<Figure[]> {
  const content = await bundledContent();
  const bundle: { searchedOpening: typeof searchedOpening } = await bundled("search-speed", workshop);
  const searchAll = (): ReturnType<typeof searchedOpening>[] =>
    Array.from({ length: OPENINGS }, (_, number) => bundle.searchedOpening(content, number, ITERATIONS));
  const searches = searchAll();
  const rate = searches.reduce((sum, { positions }) => sum + positions, 0) / (await secondsOf(searchAll));
  return [
    {
      what: "Positions a second in `search`",
      measured: whole(rate),
      checksum: checksumOf(searches),
    },
  ];
}

function calibrationAt(rating: number, bot: BotName, battles: readonly RatedBattle[]): Figure {
  const near = battles
    .map(({ won, ratings }) => ({
      won,
      count: ratings.filter((each) => Math.abs(each - rating) <= REACH).length,
    }))
    .filter(({ count }) => count > 0);
  const positions = near.reduce((sum, { count }) => sum + count, 0);
  const rate = near.reduce((sum, { won, count }) => sum + won * count, 0) / positions;
  return {
    what: `Won from League positions rated ${percent(rating, 0)}, between \`${bot}\` bots`,
    measured: `${percent(rate)} of ${whole(positions)}, from ${whole(near.length)} battles`,
    target: `Within ${whole(100 * TOLERANCE)} points`,
    holds: Math.abs(rate - rating) <= TOLERANCE,
    checksum: checksumOf(near),
  };
}

export async function estimate(workshop: Workshop): Promise<Figure[]> {
  const store = workshop.newStore();
  await workshop.turnlog(`battle --auto --bot random --save long --seed ${LONG_BATTLE}`, store);
  const { seconds, output, checksum } = await workshop.turnlog("replay analyze long --json", store);
  const turns: number = JSON.parse(output).battles[0].turns.at(-1).turn;
  if (turns < TURNS) throw new Error(`The battle lasted only ${turns} turns.`);
  const scaled = (seconds * TURNS) / turns;
  return [
    {
      what: `\`replay analyze\` of a League battle, for ${TURNS} turns`,
      measured: `${scaled.toFixed(1)} s: ${seconds.toFixed(1)} s for ${turns}`,
      target: "Under 10 s",
      holds: scaled < 10,
      checksum,
    },
  ];
}
