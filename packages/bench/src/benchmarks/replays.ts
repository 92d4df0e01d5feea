import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { medianOf, sideBySide, type Timed } from "../measure/compare.ts";
import { checksumOf, type Figure, MEGABYTE, milliseconds, whole } from "../measure/figure.ts";
import { refusalFigure } from "../measure/refusal.ts";
import type { ProbedRun, Workshop } from "../measure/workshop.ts";
import { LONG_SAVE, longLogFile, MILLION, storeWithLongSave } from "../subjects/long-save.ts";

const ROUNDS = 3;
/** These are random, so they are no part of a checksum. */
const BATTLE_ID = /"id": "[^"]*"/g;

/** As much HP as any real species has, and four moves too weak to end it soon: the most states to solve. */
const STURDY_PACK = `
moves:
  nudge: {type: normal, power: 10}
  splash-kick: {type: water, power: 15, accuracy: 90}
  spark-tap: {type: electric, power: 20, accuracy: 85, priority: 1}
  mind-poke: {type: psychic, power: 25, accuracy: 70}
species:
  sturdy:
    types: [normal]
    base_stats: {hp: 255, attack: 50, defense: 130, special_attack: 70, special_defense: 130, speed: 55}
    base_exp: 100
    growth_rate: fast
    moves: [nudge, splash-kick, spark-tap, mind-poke]
leaders:
  Brock: {species: sturdy, level: 100}
`;

export async function verify(workshop: Workshop): Promise<Figure[]> {
  const shortLog = await longLogFile(workshop, MILLION / 10);
  const longLog = await longLogFile(workshop, MILLION);
  const [short, long] = await sideBySide(
    ROUNDS,
    () => workshop.turnlog(`replay verify ${shortLog}`),
    () => workshop.turnlog(`replay verify ${longLog}`),
  );
  const rate = MILLION / long.seconds;
  const growth = long.seconds / short.seconds;
  return [
    {
      what: "`replay verify`, events a second",
      measured: whole(rate),
      target: "150,000",
      holds: rate >= 150_000,
      checksum: long.checksum,
    },
    {
      what: "`replay verify`, a million events against 100,000",
      measured: `${growth.toFixed(1)} times as long`,
      target: "Linear: 11 times at most",
      holds: growth <= 11,
      checksum: short.checksum,
    },
  ];
}

export async function memory(workshop: Workshop): Promise<Figure[]> {
  const store = await storeWithLongSave(workshop, MILLION);
  const exported = await workshop.withPeakMemory(`replay export ${LONG_SAVE} -o exported.jsonl`, store);
  const summed = await workshop.withPeakMemory("replay stats exported.jsonl --json");
  const figureOf = (command: string, { peakBytes, checksum }: ProbedRun): Figure => ({
    what: `Peak memory of \`replay ${command}\`, a million events`,
    measured: `${whole(peakBytes / MEGABYTE)} MB`,
    target: "Under 300 MB",
    holds: peakBytes > 0 && peakBytes < 300 * MEGABYTE,
    checksum,
  });
  return [
    figureOf("export", { ...exported, checksum: await checksumOfLog(workshop.path("exported.jsonl")) }),
    figureOf("verify", await workshop.withPeakMemory("replay verify exported.jsonl")),
    figureOf("stats", { ...summed, checksum: checksumOf(summed.output.replace(BATTLE_ID, "")) }),
  ];
}

export async function refuseLog(workshop: Workshop): Promise<Figure[]> {
  const species = Array(210).fill(`[${Array(100_000).fill("{}")}]`);
  const header = '{"turnlog":1,"game":"pokemon","save":"empty","events":1}';
  workshop.write("empty.jsonl", `${header}\n{"hash":"","content":{"species":[${species}]}}\n`);
  const run = await workshop.withPeakMemory("replay verify empty.jsonl", workshop.newStore(), 1);
  return [refusalFigure("Refusing a log with 63 MB of empty objects as its content", run)];
}

export async function solve(workshop: Workshop): Promise<Figure[]> {
  const store = workshop.newStore();
  workshop.write("sturdy.yaml", STURDY_PACK);
  await workshop.turnlog(
    "play --save sturdy --seed bench --pack sturdy.yaml --starter sturdy --against sturdy --level 100 --auto 30",
    store,
  );
  const runs: Timed[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const run = await workshop.turnlog("replay analyze sturdy --battle 1 --json", store);
    if (!run.output.includes("winChance")) throw new Error(`The battle was not solved:\n${run.output}`);
    runs.push(run);
  }
  const { seconds, checksum } = medianOf(runs);
  return [
    {
      what: "`replay analyze` of a level 100 battle",
      measured: milliseconds(seconds),
      target: "Under 1 s",
      holds: seconds < 1,
      checksum,
    },
  ];
}

/** Leaves each event's metadata out, as times and ids differ from run to run. */
async function checksumOfLog(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const line of createInterface(createReadStream(path)))
    hash.update(line.replace(/,"metadata":.*/, ""));
  return hash.digest("hex").slice(0, 8);
}
