/** The inverse of a view: a whole battle that the view could be of. */
import { otherSide, type Random } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, NO_EFFORT, perStat } from "@turnlog/formulas";
import type { Species } from "../content/content.ts";
import { STAGES } from "../content/words.ts";
import { parseChoice } from "../engine/choices.ts";
import { lastTurnOf, roll } from "../engine/conditions.ts";
import { limitChoices } from "../engine/limits.ts";
import type { Rulebook } from "../engine/rules.ts";
import { Turn } from "../engine/turn.ts";
import { type Build, MAX_FRIENDSHIP, type Member } from "../state/events.ts";
import {
  type Battle,
  type BattleDraft,
  type ConditionState,
  type CreatureDraft,
  NEVER,
  newCreature,
  newStint,
  SHOWN_ABILITY,
  SHOWN_ITEM,
  type SideDraft,
  withStage,
} from "../state/state.ts";
import { memberOf } from "../teams/member.ts";
import { NEUTRAL_NATURE } from "../teams/natures.ts";
import type { ConditionView, CreatureView, SeatView, SideView } from "./seat-view.ts";

/** The share of max HP that a hidden amount, such as a decoy's HP, is taken to be. */
const HIDDEN_HOLDING = 1 / 4;

/** How to fill in what the view does not say of the other side. */
export interface Guesser {
  /** A build that agrees with what has been seen of a creature. */
  complete(seen: CreatureView): Build;
  /** A teammate of these, for a creature that has not been seen. */
  invent(team: readonly Species[]): Build;
}

export function guessedBattle(view: SeatView, rules: Rulebook, random: Random, guesser: Guesser): Battle {
  const seat = otherSide(view.seat);
  const battle = new Imagining(view, rules, random, guesser.complete).battle();
  const { team } = battle[seat];
  for (let left = view.sides[seat].unseen; left > 0; left--) {
    const build = guesser.invent(team.map(({ member }) => rules.species(member.build.species).data));
    team.push(newCreature(memberOf(build, rules)));
  }
  if (view.phase === "actions") limitChoices(new Turn(battle, rules, random).fighter(seat));
  return battle;
}

/** Assumes nothing: the other side has no creature, ability or item that it has not shown, and no training. */
export function plainBattle(view: SeatView, rules: Rulebook, random: Random): Battle {
  return new Imagining(view, rules, random, (seen) => plainBuild(seen, rules)).battle();
}

function plainBuild(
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

class Imagining {
  readonly #view: SeatView;
  readonly #rules: Rulebook;
  readonly #random: Random;
  readonly #guess: Guesser["complete"];
  readonly #turnIsOver: boolean;

  constructor(view: SeatView, rules: Rulebook, random: Random, guess: Guesser["complete"]) {
    this.#view = view;
    this.#rules = rules;
    this.#random = random;
    this.#guess = guess;
    this.#turnIsOver = view.phase === "replacements";
  }

  battle(): BattleDraft {
    const { turn, field, lastMove, sides, seat } = this.#view;
    return {
      turn,
      turnIsOver: this.#turnIsOver,
      entries: 0,
      player: this.#side(sides.player, seat === "player"),
      opponent: this.#side(sides.opponent, seat === "opponent"),
      field: field.map((condition) => this.#condition(condition, 0)),
      lastMove,
      result: null,
    };
  }

  #side(seen: SideView, isOwn: boolean): SideDraft {
    const { trainer, isWild, bag, fleeTries, active, recent, faintedOn } = seen;
    const team = seen.team.map((creature) => this.#creature(creature));
    const [shown, out] = [seen.team[active], team[active]];
    if (shown === undefined || out === undefined) throw new RangeError("The view has no active creature.");
    const { moves } = out.member.build;
    const stint = newStint(recent.enteredOn);
    for (const stat of STAGES)
      if (shown.stages[stat]) stint.stages = withStage(stint.stages, stat, shown.stages[stat]);
    stint.conditions = shown.conditions
      .filter(({ id }) => id !== shown.status)
      .map((each) => this.#condition(each, out.member.stats.hp));
    stint.types =
      String(shown.types) === String(this.#rules.species(shown.species).data.types) ? null : shown.types;
    stint.ability = recent.borrowedAbility;
    stint.lastMove = recent.lastMove;
    stint.movesUsed = moves.reduce(
      (bits, id, slot) => bits | (Number(recent.movesUsed.includes(id)) << slot),
      0,
    );
    stint.tries = recent.tries;
    stint.failedOn = recent.failedOn;
    stint.isLeaving = recent.isLeaving;
    stint.passing = recent.passing;
    const isActing = this.#view.phase === "actions";
    return {
      trainer,
      isWild,
      bag,
      fleeTries,
      team,
      active,
      stint,
      conditions: seen.conditions.map((condition) => this.#condition(condition, out.member.stats.hp)),
      seen: team.map((_, index) => index),
      faintedOn,
      request: isActing ? "action" : recent.isLeaving ? "replacement" : null,
      limits: isOwn && isActing ? this.#ownLimits() : null,
      chosen: seen.yetToMove ? (seen.pendingMove ?? this.#random.pick(moves)) : null,
    };
  }

  #ownLimits(): SideDraft["limits"] {
    const chosen = this.#view.choices.map((choice) => parseChoice(choice, this.#rules));
    const moves = chosen.filter((each) => typeof each === "string");
    const canFlee = chosen.some((each) => typeof each === "object" && each.kind === "flee");
    return { moves, canSwitch: chosen.some((each) => typeof each === "number"), canFlee };
  }

  #creature(seen: CreatureView): CreatureDraft {
    const member = this.#member(seen);
    const creature = newCreature(member);
    const status = seen.conditions.find(({ id }) => id === seen.status);
    creature.hp = seen.hp === 0 ? 0 : Math.max(1, Math.round((seen.hp * member.stats.hp) / seen.maxHp));
    creature.status = status ? this.#condition(status, member.stats.hp) : null;
    creature.pp = member.pp.map((full, slot) => seen.moves[slot]?.pp ?? full);
    creature.usedItem = seen.usedItem;
    creature.ateBerry = seen.ateBerry;
    creature.shown = SHOWN_ITEM | SHOWN_ABILITY;
    return creature;
  }

  #member(seen: CreatureView): Member {
    const guessed = seen.stats ? plainBuild(seen, this.#rules) : this.#guess(seen);
    const { species, level, nature, ivs, evs, friendship, moves } = guessed;
    const ability = seen.stats ? seen.ability : (seen.ability ?? guessed.ability);
    const item = seen.itemKnown ? seen.item : guessed.item;
    const build = {
      name: seen.name,
      species,
      level,
      gender: seen.gender,
      nature,
      ivs,
      evs,
      friendship,
      ability,
      item,
      moves,
    };
    return seen.stats
      ? { build, stats: seen.stats, pp: seen.moves.map(({ maxPp }) => maxPp) }
      : memberOf(build, this.#rules);
  }

  #condition({ id, by, count, changes, turnsLeft, move }: ConditionView, maxHp: number): ConditionState {
    const rule = this.#rules.condition(id);
    const rolled = (): number =>
      rule.countFrom ? maxHp * HIDDEN_HOLDING : roll(rule.count, this.#random) - changes;
    const turns = turnsLeft ?? (rule.turns && this.#random.int(1, rule.turns.most - 1 || 1));
    const until =
      turns === undefined ? null : lastTurnOf(turns, { number: this.#view.turn, isEnding: this.#turnIsOver });
    return {
      id,
      count: count ?? Math.max(1, Math.floor(rolled())),
      changes,
      changedOn: NEVER,
      since: this.#view.turn,
      until,
      move,
      by,
      from: this.#view.sides[by].active,
    };
  }
}
