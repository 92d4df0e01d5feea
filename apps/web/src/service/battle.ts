import { diceFor, findGame, type Side, teamDice } from "@turnlog/core";
import { randomSeed, type SaveEntry } from "@turnlog/saves";
import { named } from "./play.ts";
import { Rejection } from "./rejection.ts";
import type { Asked } from "./requests.ts";
import type { Services } from "./services.ts";

/** Two random teams, and the usual bot: for one seed, the battle that `turnlog battle` starts. */
export async function startBattle(
  { library: { saves }, packs }: Services,
  asked: Asked<"start">,
): Promise<SaveEntry> {
  const { game, pinned, references } = await packs.load(findGame(saves.games, asked.game), asked.pack);
  const { teams } = game;
  if (teams === undefined) throw new Rejection(422, `${game.title} has no battles between teams.`);
  const { seed = randomSeed() } = asked;
  const teamFor = (side: Side): unknown => teams.random(pinned.content, teamDice(diceFor(seed), side));
  const opening = teams.opening({ player: teamFor("player"), opponent: teamFor("opponent") });
  return named(saves, asked.save, "battle", (name) =>
    saves.start({ name, game, pinned, seed, packs: references, opening }),
  );
}
