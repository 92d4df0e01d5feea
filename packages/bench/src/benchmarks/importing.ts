import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { sideBySide } from "../measure/compare.ts";
import { type Figure, milliseconds } from "../measure/figure.ts";
import type { TimedCommand, Workshop } from "../measure/workshop.ts";

const SAMPLES = ["essentials-v21", "essentials-v19", "q-qore"];
const RESUME_ROUNDS = 9;
const MOST_ANSWERS = 30_000;

/** Imports a sample game into League, as the pack `target`. */
export async function importSample(
  sample: string,
  target: string,
  workshop: Workshop,
): Promise<TimedCommand> {
  const reference = process.env.TURNLOG_REFERENCE_DATA;
  if (!reference) throw new Error("It needs the sample games, under TURNLOG_REFERENCE_DATA.");
  // Commands are split at spaces, which that folder's path may have.
  symlinkSync(resolve(reference, "samples/pbs", sample), workshop.path(`${target}-source`), "junction");
  return workshop.turnlog(`pack import ${target}-source -o ${target} --game league`);
}

export async function importing(workshop: Workshop): Promise<Figure[]> {
  const imported = await importSample("essentials-v21", "v21", workshop);
  const store = workshop.newStore();
  await workshop.turnlog("play league --save bundled --seed bench --auto 200", store);
  await workshop.turnlog("play --save imported --seed bench --auto 200 --pack v21", store);
  const [bundled, large] = await sideBySide(
    RESUME_ROUNDS,
    () => workshop.untilPrompt("play --save bundled", store),
    () => workshop.untilPrompt("play --save imported", store),
  );
  const more = large.seconds - bundled.seconds;
  return [
    {
      what: "Importing Essentials v21 into League",
      measured: milliseconds(imported.seconds),
      target: "Under 10 s",
      holds: imported.seconds < 10,
      checksum: imported.checksum,
    },
    {
      what: "Resuming a save of it",
      measured: `${milliseconds(more)} more than a bundled one`,
      target: "300 ms more at most",
      holds: more <= 0.3,
      checksum: large.checksum,
    },
  ];
}

export async function importedCampaigns(workshop: Workshop): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const sample of SAMPLES) {
    await importSample(sample, sample, workshop);
    const { output, checksum } = await workshop.turnlog(
      `play --pack ${sample} --seed bench --auto ${MOST_ANSWERS}`,
    );
    const holds = output.includes("you are the champion!");
    figures.push({
      what: `The bot plays ${sample}, imported into League`,
      measured: holds ? "It wins" : "It does not win",
      target: "It wins",
      holds,
      checksum,
    });
  }
  return figures;
}
