/** A hosted site under load. Seeds are the site's own, so a checksum covers only the size of the work. */
import { setTimeout as sleep } from "node:timers/promises";
import { diceFor, type Random, readLog, verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { FORFEIT, type Ladder, type MatchState, RATED_PER_PAIR } from "@turnlog/online/protocol";
import { checksumOf, type Figure, MEGABYTE, milliseconds, whole } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";
import { type Follower, Player, startMatch } from "../site/player.ts";
import { type ServerProcess, type StoreKind, withServers } from "../site/servers.ts";

/** Below 1, for trying the benchmarks out. */
const SCALE = Number(process.env.TURNLOG_BENCH_SCALE ?? 1);
const AT_ONCE = Math.ceil(300 * SCALE);
const FINISHED = Math.ceil(10_000 * SCALE);
const PERIOD_MILLISECONDS = 2000;
const WARM_UP_MILLISECONDS = 10_000;
/** Long enough for most tables to finish a match and start another. */
const RUN_MILLISECONDS = Math.max(10_000, 90_000 * SCALE);
const TABLES_PER_ACCOUNT = 8;
const LOGS_VERIFIED = 20;

type Pair = readonly [Player, Player];

/** With two servers, each match has one seat on each. */
async function pairsOn(servers: readonly ServerProcess[], count: number): Promise<Pair[]> {
  const signUp = (number: number): Promise<Player> =>
    Player.signUp(servers[number % servers.length]?.url ?? "", `Player ${number}`);
  const pairs: Pair[] = [];
  for (let index = 0; index < count; index++) {
    const [one, other] = await Promise.all([signUp(2 * index), signUp(2 * index + 1)]);
    pairs.push(index % 2 === 0 ? [one, other] : [other, one]);
  }
  return pairs;
}

/** Mostly a move, as people choose. Moves come first among the choices. */
function pick({ choices }: MatchState, random: Random): string {
  return random.pick(choices.slice(0, 4));
}

/** Plays one step, and returns how long after the last choice was sent each seat saw its outcome. */
async function playStep(
  seats: readonly Follower[],
  step: number,
  random: Random,
  spread: number,
): Promise<number[]> {
  let sent = 0;
  const seen = await Promise.all(
    seats.map(async (seat) => {
      const state = await seat.at(step);
      const outcome = seat.at(step + 1).then(() => performance.now());
      const choose = async (): Promise<void> => {
        await sleep(random.int(0, spread));
        sent = performance.now();
        await seat.choose(step, pick(state, random));
      };
      return (await Promise.all([outcome, state.choices.length > 0 && choose()]))[0];
    }),
  );
  return seen.map((time) => time - sent);
}

export function liveMatches(workshop: Workshop, kind: StoreKind): Promise<Figure[]> {
  return withServers(workshop, kind, async (start) => {
    const servers = kind === "PostgreSQL" ? [await start(), await start()] : [await start()];
    const pairs = await pairsOn(servers, Math.ceil(AT_ONCE / TABLES_PER_ACCOUNT));
    const began = performance.now() + WARM_UP_MILLISECONDS;
    const isOn = (): boolean => performance.now() < began + RUN_MILLISECONDS;
    const delays: number[] = [];
    const finished: string[] = [];

    async function table([first, second]: Pair, number: number): Promise<void> {
      const random = diceFor(`table ${number}`).bot(0);
      await sleep(random.int(0, WARM_UP_MILLISECONDS / 2));
      while (isOn()) {
        const seats = await startMatch(first, second);
        for (let step = 1; isOn(); step++) {
          if ((await seats[0].at(step)).status === "over") {
            finished.push(seats[0].id);
            break;
          }
          const counts = performance.now() >= began;
          const [waits] = await Promise.all([
            playStep(seats, step, random, PERIOD_MILLISECONDS / 2),
            sleep(PERIOD_MILLISECONDS),
          ]);
          if (counts) delays.push(...waits);
        }
        for (const seat of seats) seat.leave();
      }
    }
    const tables = pairs.flatMap((pair) => Array.from({ length: TABLES_PER_ACCOUNT }, () => pair));
    await Promise.all(tables.slice(0, AT_ONCE).map(table));

    const visitor = new Player(servers[0]?.url ?? "");
    for (const id of finished.slice(0, LOGS_VERIFIED)) {
      const log = await readLog([Buffer.from(await visitor.text(`/matches/${id}/log`))], id, games);
      if (!(await verifyLog(log)).ok) throw new Error(`The match ${id} does not verify.`);
    }
    delays.sort((a, b) => a - b);
    const delayAt = (share: number): number =>
      (delays[Math.floor(share * delays.length)] ?? Number.NaN) / 1000;
    const steps = `${whole(delays.length / 2)} steps and ${finished.length} finished matches in ${RUN_MILLISECONDS / 1000} s`;
    return [
      {
        what: `${AT_ONCE} matches at once on ${kind} with ${servers.length === 1 ? "one server" : "two servers"}: from the last choice to the turn on each stream`,
        measured: `${milliseconds(delayAt(0.95))} at the 95th percentile (median ${milliseconds(delayAt(0.5))}, 99th ${milliseconds(delayAt(0.99))}; ${steps})`,
        target: "250 ms",
        holds: delayAt(0.95) <= 0.25,
        checksum: checksumOf(AT_ONCE, RUN_MILLISECONDS),
      },
    ];
  });
}

/** Each match has one turn and is then given up. A start reads nothing of a finished match, however long it was. */
export function manyMatches(workshop: Workshop, kind: StoreKind): Promise<Figure[]> {
  return withServers(workshop, kind, async (start) => {
    const server = await start();
    const pairs = await pairsOn([server], 4);
    const random = diceFor("many matches").bot(0);
    let played = 0;
    async function liveBytesAfter(count: number): Promise<number> {
      const table = async ([first, second]: Pair): Promise<void> => {
        while (played < count) {
          played++;
          const seats = await startMatch(first, second);
          await playStep(seats, 1, random, 0);
          await seats[0].choose(2, FORFEIT);
          for (const seat of seats) seat.leave();
        }
      };
      await Promise.all([...pairs, ...pairs, ...pairs, ...pairs].map(table));
      await sleep(1000);
      return server.liveBytes();
    }
    const [early, late] = [await liveBytesAfter(FINISHED / 5), await liveBytesAfter(FINISHED)];
    await server.kill();

    const began = performance.now();
    const { players } = await new Player((await start()).url).call<Ladder>("/ladder");
    const seconds = (performance.now() - began) / 1000;
    const rated = players.reduce((sum, { games }) => sum + games, 0) / 2;
    const due = pairs.length * RATED_PER_PAIR;
    if (rated !== due) throw new Error(`${rated} matches are on the ladder, and ${due} should be.`);
    const megabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(1)} MB`;
    return [
      {
        what: `A server's live memory on ${kind}, after ${whole(FINISHED / 5)} and ${whole(FINISHED)} finished matches`,
        measured: `${megabytes(early)}, ${megabytes(late)}`,
        target: "within 10%",
        holds: late <= 1.1 * early,
        checksum: checksumOf(rated),
      },
      {
        what: `Its restart after \`kill -9\`, until it serves the ladder of those matches`,
        measured: milliseconds(seconds),
        target: "2 s",
        holds: seconds < 2,
        checksum: checksumOf(rated),
      },
    ];
  });
}
