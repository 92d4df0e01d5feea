/** A creature or a condition that what a view says could be of. */
import type { Random } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MOVE_SLOTS, NO_EFFORT, perStat } from "@turnlog/formulas";
import { lastTurnOf, roll } from "../engine/conditions.ts";
import { NEUTRAL_NATURE } from "../engine/natures.ts";
import type { Rulebook } from "../engine/rules.ts";
import { newCreature } from "../state/drafts.ts";
import { type Build, MAX_FRIENDSHIP, type Member } from "../state/events.ts";
import {
  type ConditionState,
  type CreatureDraft,
  NEVER,
  NONE,
  SHOWN_ABILITY,
  SHOWN_ITEM,
} from "../state/state.ts";
import { memberOf } from "../teams/member.ts";
import type { ConditionView, CreatureView, SeatView } from "./seat-view.ts";

/** The share of max HP that a hidden amount, such as a decoy's HP, is taken to be. */
const HIDDEN_HOLDING = 1 / 4;

export interface Guess {
  readonly view: SeatView;
  readonly rules: Rulebook;
  readonly random: Random;
  /** For the other side's creatures. */
  complete(seen: CreatureView): Build;
}

export function plainBuild(
  { name, species, level, gender, moves, friendship }: CreatureView,
  rules: Rulebook,
): Build {
  return {
    name,
    species,
    level,
    gender,
    nature: NEUTRAL_NATURE,
    ivs: perStat(MAX_INDIVIDUAL_VALUE),
    evs: NO_EFFORT,
    friendship: friendship ?? MAX_FRIENDSHIP,
    ability: null,
    item: null,
    moves: moves.length > 0 ? moves.map(({ id }) => id) : [rules.fallback.id],
  };
}

export function imaginedCreature(all: CreatureView, isTransformed: boolean, guess: Guess): CreatureDraft {
  // A disguise can put more moves under one name than a creature has.
  const seen = all.moves.length > MOVE_SLOTS ? { ...all, moves: all.moves.slice(0, MOVE_SLOTS) } : all;
  const member = imaginedMember(seen, guess);
  const creature = newCreature(member);
  const conditionsOf = (kind: string): ConditionState[] =>
    seen.conditions
      .filter(({ id }) => guess.rules.condition(id).kind === kind)
      .map((each) => imaginedCondition(each, member.stats.hp, guess));
  creature.hp = seen.hp === 0 ? 0 : Math.max(1, Math.round((seen.hp * member.stats.hp) / seen.maxHp));
  if (seen.conditions.length > 0) {
    creature.status = conditionsOf("status")[0] ?? null;
    creature.lasting = conditionsOf("lasting");
  }
  creature.pp = member.pp.map((full, slot) => seen.moves[slot]?.pp ?? full);
  creature.usedItem = seen.usedItem;
  creature.ateBerry = seen.ateBerry;
  creature.timesHit = seen.timesHit;
  creature.tera = seen.terastallized && seen.teraType !== null ? { type: seen.teraType, spent: NONE } : null;
  creature.shown = SHOWN_ITEM | SHOWN_ABILITY;
  if (isTransformed) creature.resting = { member, pp: creature.pp, shown: creature.shown, isTransformed };
  return creature;
}

function imaginedMember(seen: CreatureView, { rules, complete }: Guess): Member {
  const guessed = seen.stats ? plainBuild(seen, rules) : complete(seen);
  const { level, nature, ivs, evs, friendship, moves } = guessed;
  const ability = seen.stats ? seen.ability : (seen.ability ?? guessed.ability);
  const item = seen.itemKnown ? seen.item : guessed.item;
  const { name, species, gender } = seen;
  const plain = { name, species, level, gender, nature, ivs, evs, friendship, ability, item, moves };
  const teraType = seen.teraType ?? guessed.teraType;
  const build = teraType === undefined ? plain : { ...plain, teraType };
  return seen.stats
    ? { build, stats: seen.stats, pp: seen.moves.map(({ maxPp }) => maxPp) }
    : memberOf(build, rules);
}

export function imaginedCondition(
  seen: ConditionView,
  maxHp: number,
  { view, rules, random }: Guess,
): ConditionState {
  const { id, by, count, changes, turnsLeft, move, byPosition = 0, position = 0 } = seen;
  const rule = rules.condition(id);
  const rolled = (): number => (rule.countFrom ? maxHp * HIDDEN_HOLDING : roll(rule.count, random) - changes);
  const turns = turnsLeft ?? (rule.turns && random.int(1, rule.turns.most - 1 || 1));
  const now = { number: view.turn, isEnding: view.phase === "replacements" };
  return {
    id,
    count: count ?? Math.max(1, Math.floor(rolled())),
    changes,
    changedOn: NEVER,
    since: view.turn,
    until: turns === undefined ? null : lastTurnOf(turns, now),
    move,
    by,
    from: view.sides[by].positions[byPosition]?.index ?? 0,
    byPosition,
    position,
  };
}
