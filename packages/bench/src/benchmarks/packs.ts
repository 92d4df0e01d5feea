import { appendFileSync } from "node:fs";
import { sideBySide } from "../measure/compare.ts";
import { type Figure, milliseconds, whole } from "../measure/figure.ts";
import { refusalFigure } from "../measure/refusal.ts";
import type { TimedCommand, Workshop } from "../measure/workshop.ts";
import { generatedPack } from "../subjects/generated-pack.ts";

const SPECIES = 898;
const CHECK_ROUNDS = 3;
const RESUME_ROUNDS = 9;

export async function packCheck(workshop: Workshop): Promise<Figure[]> {
  workshop.write("large.yaml", generatedPack(SPECIES));
  workshop.write("huge.yaml", generatedPack(10 * SPECIES));
  let edits = 0;
  // A file that has not changed is not parsed again, so each round ends it with another comment.
  const checkAnew = (name: string): Promise<TimedCommand> => {
    appendFileSync(workshop.path(name), `\n# ${edits++}`);
    return workshop.turnlog(`pack check ${name}`);
  };
  const [large, huge] = await sideBySide(
    CHECK_ROUNDS,
    () => checkAnew("large.yaml"),
    () => checkAnew("huge.yaml"),
  );
  const growth = huge.seconds / large.seconds;
  return [
    {
      what: `\`pack check\`, ${SPECIES} species`,
      measured: milliseconds(large.seconds),
      target: "Under 2 s",
      holds: large.seconds < 2,
      checksum: large.checksum,
    },
    {
      what: `\`pack check\`, ${whole(10 * SPECIES)} species`,
      measured: `${growth.toFixed(1)} times as long`,
      target: "Linear: 11 times at most",
      holds: growth <= 11,
      checksum: huge.checksum,
    },
  ];
}

export async function ownLeaguePack(workshop: Workshop): Promise<Figure[]> {
  await workshop.turnlog("pack new own --game league");
  const [own, bundled] = await sideBySide(
    RESUME_ROUNDS,
    () => workshop.untilPrompt("battle --seed bench --pack own", workshop.newStore()),
    () => workshop.untilPrompt("battle --seed bench", workshop.newStore()),
  );
  const more = own.seconds - bundled.seconds;
  return [
    {
      what: "Start of `turnlog battle` with an author's League pack",
      measured: `${milliseconds(own.seconds)}, and with the bundled one ${milliseconds(bundled.seconds)}`,
      target: "300 ms more at most",
      holds: more <= 0.3,
      checksum: own.checksum,
    },
  ];
}

export async function refusePack(workshop: Workshop): Promise<Figure[]> {
  workshop.write("numbers.yaml", `species:\n${"- 1\n".repeat(4_500_000)}`);
  const run = await workshop.withPeakMemory("pack check numbers.yaml", workshop.newStore(), 1);
  return [refusalFigure("Refusing a pack that is an 18 MB list of numbers", run)];
}

export async function packResume(workshop: Workshop): Promise<Figure[]> {
  const store = workshop.newStore();
  workshop.write("large.yaml", generatedPack(SPECIES));
  await workshop.turnlog("play --save classic --seed bench --auto 50", store);
  await workshop.turnlog("play --save large --seed bench --auto 50 --pack large.yaml", store);
  const [classic, large] = await sideBySide(
    RESUME_ROUNDS,
    () => workshop.untilPrompt("play --save classic", store),
    () => workshop.untilPrompt("play --save large", store),
  );
  const more = large.seconds - classic.seconds;
  return [
    {
      what: `Resuming a save with ${SPECIES} species`,
      measured: `${milliseconds(more)} more than a classic one`,
      target: "300 ms more at most",
      holds: more <= 0.3,
      checksum: large.checksum,
    },
  ];
}
