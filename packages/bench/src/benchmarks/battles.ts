import { assertSameWork, secondsOf, sideBySide, type Timed } from "../measure/compare.ts";
import { checksumOf, type Figure, whole } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";

const LEVEL = 20;
const BATTLES = 1_000_000;
/** Enough that the seconds in which each thread compiles League do not decide the figure. */
const LEAGUE_BATTLES = 100_000;
const PEER_BATTLES = 1000;
/** It takes about this many before its speed stops rising. */
const PEER_WARM_UP_BATTLES = 2500;
const ROUNDS = 3;

export async function battles(workshop: Workshop): Promise<Figure[]> {
  const { playOnPkmnSim } = await import("../subjects/pkmn-sim.ts");
  const peerTrial = async (): Promise<Timed> => {
    let results: string[] = [];
    const seconds = await secondsOf(() => {
      results = playOnPkmnSim(PEER_BATTLES, LEVEL);
    });
    return { seconds, checksum: checksumOf(results) };
  };
  playOnPkmnSim(PEER_WARM_UP_BATTLES, LEVEL);
  const [ours, peer] = await sideBySide(ROUNDS, () => arenaTrial(workshop, 1), peerTrial);
  const [ourRate, peerRate] = [BATTLES / ours.seconds, PEER_BATTLES / peer.seconds];
  return [
    {
      what: "Battles a second on one thread",
      measured: `${whole(ourRate)}, and \`@pkmn/sim\` ${whole(peerRate)}: ${whole(ourRate / peerRate)} times`,
      target: "200 times",
      holds: ourRate >= 200 * peerRate,
      checksum: `${ours.checksum} ${peer.checksum}`,
    },
  ];
}

export async function threads(workshop: Workshop): Promise<Figure[]> {
  return [await gainOfTwo("Two threads against one", 1.6, (count) => arenaTrial(workshop, count))];
}

/** Times the whole command, so that loading the pack and fitting the ratings, which one thread does, count too. */
export async function leagueThreads(workshop: Workshop): Promise<Figure[]> {
  const trial = async (count: number): Promise<Timed> => {
    const flags = `--pack lantern-league --battles ${LEAGUE_BATTLES} --threads ${count} --json`;
    const { output, seconds } = await workshop.turnlog(`arena ${flags}`);
    return { seconds, checksum: checksumOf({ ...JSON.parse(output), seconds: 0 }) };
  };
  return [await gainOfTwo("League's arena, two threads against one", 1.7, trial)];
}

async function gainOfTwo(
  what: string,
  target: number,
  trial: (threads: number) => Promise<Timed>,
): Promise<Figure> {
  const [one, two] = await sideBySide(
    ROUNDS,
    () => trial(1),
    () => trial(2),
  );
  assertSameWork(one, two);
  const gain = one.seconds / two.seconds;
  return {
    what,
    measured: `${gain.toFixed(2)} times`,
    target: `${target} times`,
    holds: gain >= target,
    checksum: two.checksum,
  };
}

async function arenaTrial(workshop: Workshop, count: number): Promise<Timed> {
  const { output } = await workshop.turnlog(
    `arena --level ${LEVEL} --battles ${BATTLES} --threads ${count} --json`,
  );
  const { seconds, turns, matchups }: { seconds: number; turns: number; matchups: unknown } =
    JSON.parse(output);
  return { seconds, checksum: checksumOf(turns, matchups) };
}
