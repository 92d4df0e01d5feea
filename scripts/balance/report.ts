/** Prints how each class fares. Usage: tsx scripts/balance/report.ts knight|swingy [PACK]... */
import { findGame, percent } from "../../packages/core/src/index.ts";
import { games } from "../../packages/games/src/index.ts";
import type { LoadedPacks } from "../../packages/packs/src/index.ts";
import { loadPacks } from "../../packages/packs/src/node/index.ts";
import {
  classesOf,
  firstMaps,
  knightRuns,
  lightAttacksOnly,
  type Run,
  shareHit,
  shareOf,
  strongestFirst,
  totalOf,
} from "./runs.ts";

const RUNS = 1000;

const ROWS = new Map<string, (packs: LoadedPacks, heroClass: string) => Record<string, string>>([
  [
    "knight",
    (packs, heroClass) => {
      const runs = knightRuns(packs, heroClass, RUNS);
      const thoughtless = knightRuns(packs, heroClass, RUNS, strongestFirst);
      return {
        "bot wins": percent(shareOf(runs)),
        "reaches castle": percent(shareOf(runs, ({ reachedCastle }) => reachedCastle)),
        fights: mean(runs, "fights"),
        level: mean(runs, "level"),
        "strongest first wins": percent(shareOf(thoughtless)),
        "and is hit in": percent(shareHit(thoughtless)),
        "light attacks win": percent(shareOf(knightRuns(packs, heroClass, RUNS, lightAttacksOnly))),
      };
    },
  ],
  [
    "swingy",
    (packs, heroClass) => {
      const runs = firstMaps(packs, heroClass, RUNS);
      return { "survives first map": percent(shareOf(runs)), fights: mean(runs, "fights") };
    },
  ],
]);

function mean(runs: readonly Run[], figure: "fights" | "level"): string {
  return (totalOf(runs, figure) / runs.length).toFixed(1);
}

const [gameId = "", ...references] = process.argv.slice(2);
const rowOf = ROWS.get(gameId);
if (rowOf === undefined) {
  console.error("Usage: tsx scripts/balance/report.ts knight|swingy [PACK]...");
  process.exitCode = 2;
} else {
  const packs = loadPacks({ references, games, game: findGame(games, gameId) });
  console.log(`${RUNS} runs a class, with the seeds 1 to ${RUNS}. Fights and level are means.`);
  console.table(Object.fromEntries(classesOf(packs).map((id) => [id, rowOf(packs, id)])));
}
