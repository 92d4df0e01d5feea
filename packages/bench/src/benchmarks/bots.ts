import { fileURLToPath } from "node:url";
import { percent } from "@turnlog/core";
import { bundled, contentOfPack } from "../measure/bundled.ts";
import { checksumOf, type Figure, milliseconds } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";
import type { Pairing, playSeries } from "../subjects/series.ts";
import { importSample } from "./importing.ts";

const BATTLES = 200;

const PACKS = {
  "its own pack": async (): Promise<string> =>
    fileURLToPath(new URL("../../bots-pack.yaml", import.meta.url)),
  "the Lantern League": async (): Promise<string> => "lantern-league",
  "the National Dex": async (): Promise<string> => "national-dex",
  "Essentials v21": (workshop: Workshop): Promise<string> =>
    workshop.shared("v21-bots", () => importSample("essentials-v21", "v21-bots", workshop)),
};

export function searchAgainst(
  rival: Pairing["rival"],
  pack: keyof typeof PACKS,
  teams: Pairing["teams"],
): (workshop: Workshop) => Promise<Figure[]> {
  return async (workshop) => {
    const bundle: { playSeries: typeof playSeries } = await bundled("subjects/series", workshop);
    const content = contentOfPack(await PACKS[pack](workshop));
    const { scores, seconds } = bundle.playSeries(content, { rival, teams, battles: BATTLES });
    const share = scores.reduce((sum, score) => sum + score) / BATTLES;
    const error = 1.96 * Math.sqrt((share * (1 - share)) / BATTLES);
    const least = rival === "random" ? 0.98 : 0.85;
    return [
      {
        what: `\`search\` against \`${rival}\`, with ${typeof teams === "string" ? teams : `\`${teams.format}\``} teams of ${pack}`,
        measured: `${percent(share)} ± ${(100 * error).toFixed(1)} of ${BATTLES} battles, at ${milliseconds(seconds)} a choice`,
        target: `${percent(least, 0)} at least, in 200 ms`,
        holds: share >= least && seconds < 0.2,
        checksum: checksumOf(scores),
      },
    ];
  };
}
