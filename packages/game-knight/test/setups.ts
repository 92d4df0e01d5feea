import { Playthrough, packsOf } from "@turnlog/testing";

const ROAD = ["goblin", "skeleton", "vampire"];

export function knightPacks(...yaml) {
  return packsOf("knight", ...yaml.map((each) => `game: knight\n${each}`));
}

/** A new hero at the first location. */
export function hero(heroClass, yaml = [], seed = "test") {
  return new Playthrough(knightPacks(...yaml), seed).answer("Ada", heroClass);
}

/** Moves on until this enemy appears. */
export function meet(game, enemy) {
  while (game.head.state.encounter.enemy !== enemy) game.answer("move");
  return game;
}

/** The first turn of a fight with an enemy of the classic pack, whose fields are overridden. */
export function fightOf(heroClass, enemy, fields = "spread: 0", ...yaml) {
  const keyless = enemy === "dragon" ? ROAD.map((id) => `${id}: {key: null}, `).join("") : "";
  const game = hero(heroClass, [`enemies: {${keyless}${enemy}: {${fields}}}`, ...yaml]);
  return enemy === "dragon" ? game.answer("castle") : meet(game, enemy).answer("fight");
}

export function hits(game, side) {
  return game.dataOf("DamageDealt").filter((hit) => hit.side === side);
}

export function damages(game, side) {
  return hits(game, side).map(({ damage }) => damage);
}

export function labels(game) {
  return game.prompt.choices.map(({ label }) => label);
}

/** The reason for which an answer is refused, or nothing if it changed the game. */
export function refusalOf(game, answer) {
  const { head } = game;
  return game.answer(answer).head === head ? game.lines.at(-1).text : undefined;
}
