import type { BotName } from "@turnlog/api/league";
import { chanceAfter, largestPart, percent, points, type TurnAnalysis, totalParts } from "@turnlog/core";
import { bundled, contentOfPack } from "../measure/bundled.ts";
import { secondsOf } from "../measure/compare.ts";
import { checksumOf, type Figure, whole } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";
import type { analysedBattle, mirrorOpening, RatedBattle, ratedBattle } from "../subjects/calibration.ts";
import type { searchedOpening } from "../subjects/search-speed.ts";
import { builtLeague } from "./league.ts";

const BATTLES = 500;
const RATINGS = [0.2, 0.4, 0.6, 0.8];
/** A position counts as rated so if it is this near. */
const REACH = 0.05;
const TOLERANCE = 0.07;
const SEARCH_BUDGET = 100;
const ANALYSED = 100;
/** A change of the win chance in one turn that needs a cause. */
const SWING = 0.2;
const OPENINGS = 20;
const ITERATIONS = 1000;
const TURNS = 30;
/** Random bots take more than that many turns with this seed. */
const LONG_BATTLE = "5";

export async function calibration(workshop: Workshop, bot: BotName): Promise<Figure[]> {
  const league = await builtLeague(["lantern-league"]);
  const content = contentOfPack("lantern-league");
  const bundle: { ratedBattle: typeof ratedBattle } = await bundled("subjects/calibration", workshop);
  const battles = Array.from({ length: BATTLES }, (_, number) =>
    bundle.ratedBattle(content, league.bot(bot, { seed: number, budget: SEARCH_BUDGET }), number),
  );
  return RATINGS.map((rating) => calibrationAt(rating, bot, battles));
}

/** Between equal bots, luck should add up to nothing, and a mirror match should open even. */
export async function luck(workshop: Workshop): Promise<Figure[]> {
  const league = await builtLeague(["lantern-league"]);
  const content = contentOfPack("lantern-league");
  const bundle: { analysedBattle: typeof analysedBattle; mirrorOpening: typeof mirrorOpening } =
    await bundled("subjects/calibration", workshop);
  const battles = Array.from({ length: ANALYSED }, (_, number) =>
    bundle.analysedBattle(content, league.bot("search", { seed: number, budget: SEARCH_BUDGET }), number),
  );
  const totals = battles.map((turns) => totalParts(turns).dice);
  const mean = totals.reduce((sum, each) => sum + each) / ANALYSED;
  const error =
    1.96 * Math.sqrt(totals.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (ANALYSED - 1) / ANALYSED);
  const openings = battles.map((_, number) => Math.abs(bundle.mirrorOpening(content, number) - 0.5));
  const turns = battles.flat();
  const swings = turns.filter((turn) => Math.abs(chanceAfter(turn) - turn.winChance) >= SWING);
  return [
    {
      what: "Mean luck in a battle between equal bots",
      measured: `${points(mean)} ± ${(100 * error).toFixed(1)} points, of ${ANALYSED} battles`,
      target: "Within its error of 0",
      holds: Math.abs(mean) <= error,
      checksum: checksumOf(totals),
    },
    {
      what: "A mirror match's opening chance, from 50%",
      measured: `${points(openings.reduce((sum, each) => sum + each) / ANALYSED)} points on average, ${points(Math.max(...openings))} at most`,
      checksum: checksumOf(openings),
    },
    {
      what: `Turns that move the chance by ${whole(100 * SWING)} points`,
      measured: `${whole(swings.length)} of ${whole(turns.length)}, and ${whole(swings.filter(hasNamedCause).length)} of those name a choice or a roll`,
      checksum: checksumOf(swings.map(({ revision }) => revision)),
    },
  ];
}

function hasNamedCause(turn: TurnAnalysis): boolean {
  const part = largestPart(turn, Math.sign(chanceAfter(turn) - turn.winChance));
  return part === "choice" ? turn.moves.length > 1 : turn.causes?.[part] != null;
}

export async function searchSpeed(workshop: Workshop): Promise<Figure[]> {
  const content = contentOfPack("lantern-league");
  const bundle: { searchedOpening: typeof searchedOpening } = await bundled(
    "subjects/search-speed",
    workshop,
  );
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
