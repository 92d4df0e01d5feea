import { fileURLToPath, pathToFileURL } from "node:url";
import type { BotName } from "@turnlog/api/league";
import { percent } from "@turnlog/core";
import { build } from "esbuild";
import type { RatedBattle, ratedBattle } from "../calibration.ts";
import { checksumOf, type Figure, whole } from "../figure.ts";
import type { Workshop } from "../workshop.ts";
import { builtLeague } from "./league.ts";

const BATTLES = 500;
const RATINGS = [0.2, 0.4, 0.6, 0.8];
/** A position counts as rated so if it is this near. */
const REACH = 0.05;
const TOLERANCE = 0.07;
const SEARCH_BUDGET = 100;
const TURNS = 30;
/** Random bots take more than that many turns with this seed. */
const LONG_BATTLE = "5";

export async function calibration(workshop: Workshop, bot: BotName): Promise<Figure[]> {
  const league = await builtLeague(["lantern-league"]);
  const [{ loadPacks }, { games }] = await Promise.all([import("@turnlog/packs"), import("@turnlog/games")]);
  const { content } = loadPacks({ references: ["lantern-league"], games }).pinned;
  const outfile = workshop.path("calibration.mjs");
  const entryPoints = [fileURLToPath(new URL("../calibration.ts", import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  const bundle: { ratedBattle: typeof ratedBattle } = await import(pathToFileURL(outfile).href);
  const battles = Array.from({ length: BATTLES }, (_, number) =>
    bundle.ratedBattle(content, league.bot(bot, { seed: number, budget: SEARCH_BUDGET }), number),
  );
  return RATINGS.map((rating) => calibrationAt(rating, bot, battles));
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
