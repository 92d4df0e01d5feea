/** The figures by which a campaign is tuned, each with its aim. */
import { reversed, type Score, totalOf, type WinRate, winRateOf } from "../statistics/score.ts";
import { type BotStanding, leadersOf, type OpponentStanding, type RunsStanding } from "./standings.ts";

/** The leaders before this one may be beaten without thought. */
const FIRST_HARD_LEADER = 3;

export interface Measure {
  readonly id: string;
  readonly name: string;
  readonly aim: string;
  /** Its `wins` are the cases that count. Null if there were no cases at all. */
  readonly rate: WinRate | null;
  readonly isMet: boolean | null;
}

interface Rule extends Pick<Measure, "id" | "name" | "aim"> {
  readonly policy: BotStanding["policy"];
  score(bot: BotStanding): Score;
  accepts(share: number): boolean;
}

const RULES: readonly Rule[] = [
  {
    id: "finished",
    policy: "sensible",
    name: "Runs finished, with the worst starter",
    aim: "90% or more",
    score: ({ starters, runs }) =>
      scoreOf(Math.min(...starters.map(({ finished }) => finished)), runs / starters.length),
    accepts: (share) => share >= 0.9,
  },
  {
    id: "firstTriesLost",
    policy: "sensible",
    name: "First tries at leaders lost",
    aim: "10% to 40%",
    score: firstTriesLost,
    accepts: (share) => share >= 0.1 && share <= 0.4,
  },
  {
    id: "wildBattles",
    policy: "sensible",
    name: "Battles that are wild",
    aim: "under a third",
    score: ({ wildBattles, battles }) => scoreOf(wildBattles, battles),
    accepts: (share) => share < 1 / 3,
  },
  {
    id: "hardestHitWorse",
    policy: "sensible",
    name: "Turns with a better choice",
    aim: "20% or more",
    score: (bot) => sumOf(leadersOf(bot), "hardestHitWorse"),
    accepts: (share) => share >= 0.2,
  },
  {
    id: "naiveTriesLost",
    policy: "naive",
    name: "Naive tries lost, from leader 3 on",
    aim: "over half",
    score: (bot) => reversed(sumOf(leadersOf(bot).slice(FIRST_HARD_LEADER - 1), "allTries")),
    accepts: (share) => share > 0.5,
  },
];

/** Those of the bots that played. */
export function measuresOf(bots: readonly BotStanding[]): Measure[] {
  return RULES.flatMap(({ policy, score, accepts, ...measure }) => {
    const bot = bots.find((each) => each.policy === policy);
    if (bot === undefined) return [];
    const cases = score(bot);
    const rate = cases.battles === 0 ? null : winRateOf(cases);
    return { ...measure, rate, isMet: rate && accepts(rate.winRate) };
  });
}

export function firstTriesLost(standing: RunsStanding): Score {
  return reversed(sumOf(leadersOf(standing), "firstTries"));
}

function sumOf(
  leaders: readonly OpponentStanding[],
  key: "firstTries" | "allTries" | "hardestHitWorse",
): Score {
  return totalOf(leaders.flatMap((leader) => leader[key] ?? []));
}

function scoreOf(wins: number, battles: number): Score {
  return { battles, wins, draws: 0 };
}
