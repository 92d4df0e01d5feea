/** The home page's examples: each game played by its own bot, so that they never fall behind its rules. */
import {
  beatsAt,
  botCommandAt,
  type GameCommand,
  type Head,
  type Log,
  type Plugin,
  promptAt,
} from "@turnlog/core";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { Saves } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";

const SEEDS = ["amber", "birch", "cedar", "dune", "ember", "fern"];
const PROMPTS = 160;

/** Of a few games, the one in which most was achieved. */
export async function exampleOf(game: Plugin): Promise<Log> {
  const { pinned } = loadPacks({ references: [], games, game });
  const played = await Promise.all(
    SEEDS.map(async (seed) => {
      const saves = new Saves(memoryStore(), games);
      const { session } = await saves.start({ name: `${game.id}-example`, game, pinned, seed });
      let milestones = 0;
      for (let left = PROMPTS; left > 0 && promptAt(session.head).kind !== "over"; left--) {
        const outcome = await session.play(slipAt(session.head) ?? botCommandAt(session.head));
        const steps = outcome.kind === "played" ? outcome.steps : [];
        const beats = steps.flatMap(({ before, event }) => beatsAt(before, event));
        milestones += beats.filter(({ kind }) => kind === "milestone" || kind === "level-up").length;
      }
      return { milestones, log: await saves.log(session.save) };
    }),
  );
  return played.reduce((best, each) => (each.milestones > best.milestones ? each : best)).log;
}

/** Where moves can be judged, now and then any move at all, so that the analysis has something to say. */
function slipAt(head: Head): GameCommand | undefined {
  const prompt = promptAt(head);
  const random = head.dice.bot(head.revision);
  if (head.game.analysis?.kind !== "exact" || prompt.kind !== "choice" || !random.chance(1, 4))
    return undefined;
  const { action, badges } = random.pick(prompt.choices);
  return action.kind === "command" && badges ? action.command : undefined;
}
