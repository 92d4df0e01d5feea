/** Rigged dice cannot follow a tie in Speed. So each engine plays it many times with its own, and the outcomes are counted. */
import { lineupOf, type Rulebook, startBattle } from "@turnlog/battle";
import { diceFor, type Random } from "@turnlog/core";
import { type Example, scenarioOf } from "./example.ts";
import { Peer } from "./peer.ts";
import { decideStep, factsOf } from "./play.ts";
import type { Scenario } from "./scenarios.ts";
import { type Facts, snapshotOf } from "./snapshot.ts";

const DOUBLES = { id: "doubles", actives: 2 };
const TIED = { level: 100 };
const having = (...abilities: string[]): Example["player"] =>
  abilities.map((ability) => ({ ...TIED, ability, moves: ["splash"] }));

/** In each, nothing is left to chance but the tie. */
export const TIES: Readonly<Record<string, Example>> = {
  "two moves": { player: [TIED], opponent: [TIED], turns: [["rain-dance", "sunny-day"]] },
  "four moves": {
    format: DOUBLES,
    player: [TIED, TIED],
    opponent: [TIED, TIED],
    turns: [
      [
        ["rain-dance", "sunny-day"],
        ["sandstorm", "hail"],
      ],
    ],
  },
  "two pairs of moves": {
    format: DOUBLES,
    player: [TIED, TIED],
    opponent: [TIED, TIED],
    turns: [
      [
        ["rain-dance", "misty-terrain"],
        ["sunny-day", "grassy-terrain"],
      ],
    ],
  },
  "four leads": {
    format: DOUBLES,
    player: having("drizzle", "drought"),
    opponent: having("sand-stream", "snow-warning"),
    turns: [],
  },
  "two switches": {
    player: having("run-away", "drizzle"),
    opponent: having("run-away", "drought"),
    turns: [[2, 2]],
  },
  "two who faint after a turn": {
    player: [TIED],
    opponent: [TIED],
    turns: [
      ["perish-song", "splash"],
      ["splash", "splash"],
      ["splash", "splash"],
      ["splash", "splash"],
    ],
  },
};

export interface TieComparison {
  /** How often each outcome came, in League and in Showdown. */
  readonly counts: readonly { readonly here: number; readonly there: number }[];
  readonly isAlike: boolean;
}

/** What chi-square passes one time in a thousand by chance, for two outcomes and so on up. */
const LIMITS = [10.83, 13.82, 16.27];

export function compareTie(
  tie: Example,
  rules: Rulebook,
  seed: string,
  battles: number,
  diceOf = (battle: number): Random => diceFor(seed).rules(battle),
): TieComparison {
  const scenario = scenarioOf(seed, tie);
  const byOutcome = new Map<string, { here: number; there: number }>();
  const count = (facts: Facts, where: "here" | "there"): void => {
    const outcome = JSON.stringify(snapshotOf(facts));
    const counted = byOutcome.get(outcome) ?? { here: 0, there: 0 };
    counted[where]++;
    byOutcome.set(outcome, counted);
  };
  const seeds = diceFor(seed).bot(0);
  for (let battle = 0; battle < battles; battle++) {
    count(inLeague(scenario, rules, diceOf(battle)), "here");
    const peer = new Peer(scenario, rules, seeds.int(0, 65_535));
    for (const { chosen } of scenario.script ?? []) peer.play(chosen);
    count(peer.facts(), "there");
  }
  const counts = [...byOutcome.values()];
  const chiSquare = counts.reduce((sum, { here, there }) => sum + (here - there) ** 2 / (here + there), 0);
  const areShared = counts.every(({ here, there }) => here > 0 && there > 0);
  return { counts, isAlike: areShared && chiSquare < (LIMITS[counts.length - 2] ?? 0) };
}

function inLeague({ teams, format, script = [] }: Scenario, rules: Rulebook, dice: Random): Facts {
  const [player, opponent] = [
    lineupOf("player", teams.player, rules),
    lineupOf("opponent", teams.opponent, rules),
  ];
  let { battle } = startBattle({ player, opponent, ...(format && { format }) }, rules, dice);
  for (const { chosen } of script)
    ({ battle } = decideStep(battle, (seat, _, position) => chosen[seat][position], rules, dice));
  return factsOf(battle, rules);
}
