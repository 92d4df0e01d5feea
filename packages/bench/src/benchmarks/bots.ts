import { fileURLToPath } from "node:url";
import type { Bot, BotName, League, Seat } from "@turnlog/api/league";
import { percent } from "@turnlog/core";
import { checksumOf, type Figure, milliseconds, whole } from "../figure.ts";
import { builtLeague } from "./league.ts";

const PACK = fileURLToPath(new URL("../../bots-pack.yaml", import.meta.url));
const BATTLES = 400;
/** The search bot's default. */
const BUDGET = 2000;
const SEATS: readonly Seat[] = ["player", "opponent"];

interface Entrant {
  readonly name: BotName;
  readonly budget?: number;
}

interface Series {
  readonly share: number;
  /** The mean CPU time that the first bot took where it had more than one choice. */
  readonly seconds: number;
  readonly checksum: string;
}

export async function searchAgainstGreedy(): Promise<Figure[]> {
  const series = playSeries(await builtLeague([PACK]), { name: "search" }, { name: "greedy" });
  return [
    winRate("`search` against `greedy`", series, 0.8),
    {
      what: "`search` for one choice",
      measured: `${milliseconds(series.seconds)}: up to ${whole(BUDGET)} iterations`,
      target: "about 200 ms",
      holds: series.seconds < 0.3,
      checksum: series.checksum,
    },
  ];
}

export async function searchAgainstRandom(): Promise<Figure[]> {
  return [
    winRate(
      "`search` against `random`",
      playSeries(await builtLeague([PACK]), { name: "search" }, { name: "random" }),
      0.98,
    ),
  ];
}

export async function searchAgainstItself(): Promise<Figure[]> {
  const series = playSeries(
    await builtLeague([PACK]),
    { name: "search", budget: 4 * BUDGET },
    { name: "search" },
  );
  return [winRate("Four times the budget against `search`", series, 0.501)];
}

function winRate(what: string, { share, checksum }: Series, least: number): Figure {
  const error = 1.96 * Math.sqrt((share * (1 - share)) / BATTLES);
  return {
    what,
    measured: `${percent(share)} ± ${(100 * error).toFixed(1)} of ${BATTLES} battles`,
    target: least < 0.6 ? "over half" : `${percent(least, 0)} at least`,
    holds: share >= least,
    checksum,
  };
}

/** Both sides have the same random team, and the bots change seats after each battle. A draw is half a win. */
function playSeries(league: League, first: Entrant, second: Entrant): Series {
  const thought = { seconds: 0, choices: 0 };
  const timed = (bot: Bot): Bot => ({
    choose(view) {
      const started = process.cpuUsage();
      const choice = bot.choose(view);
      thought.seconds += process.cpuUsage(started).user / 1e6;
      if (view.choices.length > 1) thought.choices++;
      return choice;
    },
  });
  const scores = Array.from({ length: BATTLES }, (_, seed) => {
    const team = league.randomTeam({ seed });
    const own = SEATS[seed % 2];
    const one = timed(league.bot(first.name, { seed: `first ${seed}`, budget: first.budget }));
    const other = league.bot(second.name, { seed: `second ${seed}`, budget: second.budget });
    let battle = league.battle({ teams: { player: team, opponent: team }, seed });
    while (battle.winner === undefined) {
      const asked = SEATS.filter((seat) => battle.choices(seat).length > 0);
      battle = battle.play(
        Object.fromEntries(
          asked.map((seat) => [seat, (seat === own ? one : other).choose(battle.view(seat))]),
        ),
      );
    }
    return battle.winner === null ? 0.5 : Number(battle.winner === own);
  });
  const share = scores.reduce((sum, score) => sum + score) / BATTLES;
  return { share, seconds: thought.seconds / thought.choices, checksum: checksumOf(scores) };
}
