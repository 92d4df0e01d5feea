import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { League, loadLeague, Seat, Team } from "@turnlog/api/league";
import { diceFor, type Random } from "@turnlog/core";
import { secondsOf, sideBySide, type Timed } from "../measure/compare.ts";
import { checksumOf, type Figure, whole } from "../measure/figure.ts";

const referenceData = process.env.TURNLOG_REFERENCE_DATA;
const PAIRS = 50;
/** League plays each pair this many times, so that its trial lasts about as long as Showdown's. */
const REPEATS = 100;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 5;

/** The bundle that `turnlog/league` is, and not its source. */
export async function builtLeague(packs: readonly string[]): Promise<League> {
  const bundle = new URL("../../../../apps/cli/dist/league.js", import.meta.url);
  const api: { loadLeague: typeof loadLeague } = await import(bundle.href);
  return api.loadLeague({ packs });
}

type Play = (teams: Readonly<Record<Seat, Team>>, seed: number, random: Random) => number;

/** Doubles are played with the teams that people shared, or without those with random ones. */
export async function leagueTurns(): Promise<Figure[]> {
  const league = await builtLeague(["national-dex"]);
  const dealt = (format: string): Team[] =>
    Array.from({ length: 2 * PAIRS }, (_, seed) => league.randomTeam({ format, seed }));
  const shared = referenceData && join(referenceData, "samples/teams/gen9vgc2025regi.txt");
  const pastes = shared
    ? readFileSync(shared, "utf8")
        .split(/^===.*$/m)
        .slice(1)
    : [];
  return [
    await turnsIn(league, "gen9randombattle", dealt("gen9randombattle"), 200),
    pastes.length > 0
      ? await turnsIn(league, "gen9vgc2025regi", pastes.map(league.parseTeam), 150)
      : await turnsIn(league, "gen9randomdoublesbattle", dealt("gen9randomdoublesbattle"), 150),
  ];
}

async function turnsIn(
  league: League,
  format: string,
  all: readonly Team[],
  target: number,
): Promise<Figure> {
  const { playInShowdown } = await import("@turnlog/showdown");
  const pairs = all
    .slice(0, PAIRS)
    .map((player, index) => ({ player, opponent: all[PAIRS + index] ?? player }));
  const ours = trial(PAIRS * REPEATS, (teams, seed, random) =>
    playOut(league.battle({ teams, seed, format }), random),
  );
  const peer = trial(PAIRS, (teams, seed, random) => playInShowdown(format, teams, seed, random));

  function trial(battles: number, play: Play): { turns: number; run: () => Promise<Timed> } {
    const self = {
      turns: 0,
      async run(): Promise<Timed> {
        const random = diceFor("choices").bot(0);
        let lengths: number[] = [];
        const seconds = await secondsOf(() => {
          lengths = Array.from({ length: battles }, (_, number) =>
            play(pairs[number % PAIRS] ?? random.pick(pairs), number, random),
          );
        });
        self.turns = lengths.reduce((sum, turns) => sum + turns);
        return { seconds, checksum: checksumOf(lengths) };
      },
    };
    return self;
  }

  await sideBySide(WARM_UP_ROUNDS, ours.run, peer.run);
  const [ourTime, peerTime] = await sideBySide(ROUNDS, ours.run, peer.run);
  const [ourRate, peerRate] = [ours.turns / ourTime.seconds, peer.turns / peerTime.seconds];
  return {
    what: `League's turns a second in \`${format}\`, through the API`,
    measured: `${whole(ourRate)}, and \`@pkmn/sim\` ${whole(peerRate)}: ${whole(ourRate / peerRate)} times`,
    target: `${target} times`,
    holds: ourRate >= target * peerRate,
    checksum: `${ourTime.checksum} ${peerTime.checksum}`,
  };
}

function playOut(start: ReturnType<League["battle"]>, random: Random): number {
  const pick = (choices: readonly string[]): string | undefined =>
    choices.length > 0 ? random.pick(choices) : undefined;
  let battle = start;
  while (battle.winner === undefined) {
    battle = battle.play({
      player: pick(battle.choices("player")),
      opponent: pick(battle.choices("opponent")),
    });
  }
  return battle.view().turn;
}
