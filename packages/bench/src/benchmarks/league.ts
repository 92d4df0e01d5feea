import type { League, loadLeague, Seat, Team } from "@turnlog/api/league";
import { diceFor, type Random } from "@turnlog/core";
import { secondsOf, sideBySide, type Timed } from "../compare.ts";
import { checksumOf, type Figure, whole } from "../figure.ts";
import type { Workshop } from "../workshop.ts";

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

export async function leagueTurns(workshop: Workshop): Promise<Figure[]> {
  const { speedTrial } = await import("@turnlog/showdown");
  const { pairs, pack, playInShowdown } = speedTrial(PAIRS);
  workshop.write("speed.yaml", pack);
  const league = await builtLeague([workshop.path("speed.yaml")]);
  const ours = trial(PAIRS * REPEATS, (teams, seed, random) => playInLeague(league, teams, seed, random));
  const peer = trial(PAIRS, playInShowdown);

  function trial(battles: number, play: typeof playInShowdown): { turns: number; run: () => Promise<Timed> } {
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
  return [
    {
      what: "League's turns a second, through the API",
      measured: `${whole(ourRate)}, and \`@pkmn/sim\` ${whole(peerRate)}: ${whole(ourRate / peerRate)} times`,
      target: "100 times",
      holds: ourRate >= 100 * peerRate,
      checksum: `${ourTime.checksum} ${peerTime.checksum}`,
    },
  ];
}

function playInLeague(
  league: League,
  teams: Readonly<Record<Seat, Team>>,
  seed: number,
  random: Random,
): number {
  const pick = (choices: readonly string[]): string | undefined =>
    choices.length > 0 ? random.pick(choices) : undefined;
  let battle = league.battle({ teams, seed });
  while (battle.winner === undefined) {
    battle = battle.play({
      player: pick(battle.choices("player")),
      opponent: pick(battle.choices("opponent")),
    });
  }
  return battle.view().turn;
}
