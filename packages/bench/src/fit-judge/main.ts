/** `npm run fit-judge [-- BATTLES]`: fits the judge's weights by self-play, and writes them into League's source. */
import { writeFileSync } from "node:fs";
import { bundled, contentOfPack } from "../measure/bundled.ts";
import { Workshop } from "../measure/workshop.ts";
import type { fit } from "./self-play.ts";

const WEIGHTS = new URL("../../../game-league/src/judge/weights.json", import.meta.url);
const USUAL_BATTLES = 60_000;

const workshop = new Workshop();
process.on("exit", () => workshop.remove());
const selfPlay: { fit: typeof fit } = await bundled("fit-judge/self-play", workshop);
const battles = Number(process.argv[2] ?? USUAL_BATTLES);
for (const { played, loss, weights } of selfPlay.fit(contentOfPack("lantern-league"), battles)) {
  console.log(`${played} battles: squared error ${loss.toFixed(4)}`);
  writeFileSync(WEIGHTS, `${JSON.stringify(weights)}\n`);
}
