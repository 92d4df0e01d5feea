import { sideBySide, type Timed } from "../measure/compare.ts";
import { type Figure, milliseconds } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";
import { LONG_SAVE, MILLION, storeWithLongSave } from "../subjects/long-save.ts";

const ROUNDS = 15;

export async function start(workshop: Workshop): Promise<Figure[]> {
  const battle = (): Promise<Timed> =>
    workshop.untilPrompt("battle --save new --seed bench", workshop.newStore());
  const nationalDex = (): Promise<Timed> =>
    workshop.untilPrompt(
      "battle --pack national-dex --format gen9vgc2025regi --save new --seed bench",
      workshop.newStore(),
    );
  return [
    await againstNode(workshop, "Start to first prompt", () => newGame(workshop), 0.15),
    await againstNode(workshop, "Start of `turnlog battle` to first prompt", battle, 0.4),
    await againstNode(workshop, "The same on `national-dex`, in `gen9vgc2025regi`", nationalDex, 0.5),
  ];
}

async function againstNode(
  workshop: Workshop,
  what: string,
  run: () => Promise<Timed>,
  mostSeconds: number,
): Promise<Figure> {
  const [bare, game] = await sideBySide(ROUNDS, () => workshop.node(["-e", "0"]), run);
  const more = game.seconds - bare.seconds;
  return {
    what,
    measured: `${milliseconds(game.seconds)}, and \`node -e 0\` ${milliseconds(bare.seconds)}: ${milliseconds(more)} more`,
    target: `${milliseconds(mostSeconds)} more at most`,
    holds: more <= mostSeconds,
    checksum: game.checksum,
  };
}

export async function resume(workshop: Workshop): Promise<Figure[]> {
  const store = await storeWithLongSave(workshop, MILLION);
  const [fresh, resumed] = await sideBySide(
    ROUNDS,
    () => newGame(workshop),
    () => workshop.untilPrompt(`play --save ${LONG_SAVE}`, store),
  );
  const ratio = resumed.seconds / fresh.seconds;
  return [
    {
      what: "Resuming a million-event save",
      measured: `${milliseconds(resumed.seconds)}: ${ratio.toFixed(2)} times a new game's start`,
      target: "1.5 times at most",
      holds: ratio <= 1.5,
      checksum: resumed.checksum,
    },
  ];
}

function newGame(workshop: Workshop): Promise<Timed> {
  return workshop.untilPrompt("play --save new --seed bench", workshop.newStore());
}
