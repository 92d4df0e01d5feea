import { type Battle, type Rulebook, rulebookOf } from "@turnlog/battle";
import type { Head, PinnedContent } from "@turnlog/core";
import { contentOf } from "@turnlog/game-league";

const rulebooks = new WeakMap<PinnedContent, Rulebook>();

export function rulesAt({ game, pinned }: Head): Rulebook {
  const rules = rulebooks.get(pinned) ?? rulebookOf(contentOf({ game, pinned }));
  rulebooks.set(pinned, rules);
  return rules;
}

export function battleAt({ game, state }: Head): Battle | undefined {
  const isLeagues = (position: unknown): position is Battle => game.id === "league" && position !== undefined;
  const position = game.battles?.positionIn(state);
  return isLeagues(position) ? position : undefined;
}
