/** A choice that was missing would give away what bars it, so a person is offered it, and finds out by trying. */
import { otherSide, type Side } from "@turnlog/core";
import { choicesOf } from "../engine/choices.ts";
import { limitChoices } from "../engine/limits.ts";
import type { Rulebook } from "../engine/rules.ts";
import { Turn } from "../engine/turn.ts";
import { draftOf } from "../state/drafts.ts";
import { activeAt, type Battle, type Creature, choosingOn, creatureAt, sideOf } from "../state/state.ts";
import { isKnown } from "./discretion.ts";
import { UNLUCKY } from "./forecast.ts";

/** The choices that a seat would have if the foes had no ability, item or move but those that they have shown. */
export function offeredChoices(battle: Battle, seat: Side, rules: Rulebook): string[] {
  const legal = choicesOf(battle, seat, rules);
  const position = choosingOn(sideOf(battle, seat));
  const { request, limits } = activeAt(sideOf(battle, seat), position);
  if (request !== "action" || limits === null) return legal;
  const draft = draftOf(battle);
  const foes = sideOf(draft, otherSide(seat));
  for (const [at, { index }] of foes.actives.entries())
    foes.team[index] = asShown(creatureAt(foes, at), rules);
  activeAt(sideOf(draft, seat), position).limits = null;
  limitChoices(new Turn(draft, rules, UNLUCKY).fighter(seat, position));
  const offered = choicesOf(draft, seat, rules);
  // No legal choice may be missing, as the fallback move would be if every other were barred.
  return legal.every((choice) => offered.includes(choice)) ? offered : legal;
}

function asShown(creature: Creature, { content }: Rulebook): Creature {
  const { member, item, shown } = creature;
  const build = {
    ...member.build,
    ability: isKnown(creature, "ability", content) ? member.build.ability : null,
    moves: member.build.moves.filter((_, slot) => shown & (1 << slot)),
  };
  return {
    ...creature,
    member: { ...member, build },
    item: isKnown(creature, "item", content) ? item : null,
  };
}
