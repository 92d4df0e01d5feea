/** The inverse of a view: a whole battle that the view could be of. */

import { rootOf, type Species, STAGES } from "@turnlog/battle-content";
import { otherSide, type Random } from "@turnlog/core";
import { parseChoice, parseMoveChoice } from "../engine/choices.ts";
import { limitChoices } from "../engine/limits.ts";
import type { Rulebook } from "../engine/rules.ts";
import { Turn } from "../engine/turn.ts";
import { draftOf, newActive, newCreature, withStage } from "../state/drafts.ts";
import { type Build, type Format, GIMMICKS } from "../state/events.ts";
import {
  type ActiveDraft,
  activeAt,
  type Battle,
  type BattleDraft,
  type Creature,
  type Limits,
  NONE,
  type SideDraft,
} from "../state/state.ts";
import { memberOf } from "../teams/member.ts";
import { type Guess, imaginedCondition, imaginedCreature, plainBuild } from "./imagine-creature.ts";
import type {
  CreatureView,
  FormatView,
  PositionView,
  PreviewedCreature,
  SeatView,
  SideView,
} from "./seat-view.ts";

/** How to fill in what the view does not say of the other side. */
export interface Guesser {
  /** A build that agrees with what has been seen of a creature. */
  complete(seen: CreatureView): Build;
  /** A teammate of these, for a creature that has not been seen. */
  invent(team: readonly Species[]): Build;
}

export function guessedBattle(view: SeatView, rules: Rulebook, random: Random, guesser: Guesser): Battle {
  const seat = otherSide(view.seat);
  const battle = imagined({ view, rules, random, complete: guesser.complete });
  const side = battle[seat];
  const { team } = side;
  const previewed = previewedAndUnseen(view.sides[seat], rules);
  const missing = view.phase === "preview" ? previewed.length : view.sides[seat].unseen;
  for (let left = missing; left > 0; left--) {
    const [shown] = previewed.splice(left < previewed.length ? random.int(0, previewed.length - 1) : 0, 1);
    const build = shown
      ? guesser.complete(asSeen(shown, rules))
      : guesser.invent(team.map(({ member }) => rules.species(member.build.species).data));
    if (view.phase !== "preview") side.order = [...side.order, team.length];
    team.push(newCreature(memberOf(build, rules)));
  }
  if (view.phase === "preview") side.picksLeft = picksDue(view.format, team.length);
  if (view.phase !== "actions") return battle;
  // On a copy, since the hooks that limit choices could do more than that.
  for (const fighter of new Turn(draftOf(battle), rules, random).fighters) {
    const isTold = fighter.seat === view.seat && fighter.position <= (view.choosing ?? 1);
    if (isTold || fighter.isDown) continue;
    limitChoices(fighter);
    const active = activeAt(battle[fighter.seat], fighter.position);
    [active.limits, active.request] = [fighter.active.limits, fighter.active.request];
  }
  return battle;
}

/** Assumes nothing: the other side has no creature, ability or item that it has not shown, and no training. Not for team preview. */
export function plainBattle(view: SeatView, rules: Rulebook, random: Random): Battle {
  return imagined({ view, rules, random, complete: (seen) => plainBuild(seen, rules) });
}

export function previewedAndUnseen({ preview, team }: SideView, rules: Rulebook): PreviewedCreature[] {
  const familyOf = ({ species }: PreviewedCreature): Species =>
    rootOf(rules.species(species).data, rules.content);
  const left = [...preview];
  for (const seen of team) {
    const place = left.findIndex((each) => familyOf(each) === familyOf(seen));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** A creature of which only team preview has told. */
export function asSeen({ species, level, gender }: PreviewedCreature, rules: Rulebook): CreatureView {
  const { name, types } = rules.species(species).data;
  const unknown = {
    item: null,
    ability: null,
    usedItem: null,
    status: null,
    stats: null,
    friendship: null,
    teraType: null,
  };
  const untouched = { hp: 100, maxHp: 100, stages: {}, conditions: [], moves: [], timesHit: 0 };
  return {
    name,
    species,
    level,
    gender,
    types,
    ...unknown,
    ...untouched,
    itemKnown: false,
    ateBerry: false,
    terastallized: false,
  };
}

/** In team preview, from a team of this size. Where all are brought, only the leads are picked. */
export function picksDue({ picks, actives }: FormatView, size: number): number {
  return picks !== null && picks < size ? picks : Math.min(actives, size);
}

function formatOf({ id, actives, picks, gimmicks }: FormatView): Format | null {
  if (actives === 1 && picks === null && gimmicks.length === 0) return null;
  return { id, actives, gimmicks: [...gimmicks], ...(picks !== null && { picks }) };
}

function imagined(guess: Guess): BattleDraft {
  const { turn, format, phase, field, lastMove, sides, seat } = guess.view;
  return {
    format: formatOf(format),
    turn,
    turnIsOver: phase === "replacements" || phase === "preview",
    entries: Number(turn === 0 && phase !== "preview"),
    player: imaginedSide(sides.player, seat === "player", guess),
    opponent: imaginedSide(sides.opponent, seat === "opponent", guess),
    field: field.map((condition) => imaginedCondition(condition, 0, guess)),
    lastMove,
    result: null,
  };
}

function imaginedSide(seen: SideView, isOwn: boolean, guess: Guess): SideDraft {
  const { trainer, isWild, bag, fleeTries, faints, faintedOn, gimmicksUsed, positions, brought } = seen;
  const { format, phase } = guess.view;
  const team = seen.team.map((creature, index) =>
    imaginedCreature(
      creature,
      positions.some((each) => each.index === index && each.isTransformed),
      guess,
    ),
  );
  const places = team.map((_, index) => index);
  const leads = Math.min(format.actives, format.picks ?? format.actives, seen.preview.length);
  const maxHp = team[seen.active]?.member.stats.hp ?? 0;
  return {
    trainer,
    isWild,
    bag,
    fleeTries,
    team,
    actives:
      phase === "preview"
        ? Array.from({ length: leads }, (_, index) => newActive(index, 0))
        : positions.map((position, at) =>
            imaginedActive(
              position,
              seen,
              team,
              isOwn ? at - (guess.view.choosing ?? positions.length) : 1,
              guess,
            ),
          ),
    order: isOwn ? brought : [...new Set([...positions.map(({ index }) => index), ...places])],
    picksLeft:
      isOwn && phase === "preview"
        ? picksDue(format, team.length) - Math.min(brought.length, picksDue(format, team.length))
        : 0,
    gimmicksUsed,
    conditions: seen.conditions.map((condition) => imaginedCondition(condition, maxHp, guess)),
    seen: phase === "preview" ? NONE : places,
    impressions: NONE,
    faints,
    faintedOn,
    faintedEarlierOn: faintedOn,
  };
}

/** `waiting` is 0 for the position that the view's choices are for, and negative for one that is past choosing. */
function imaginedActive(
  seen: PositionView,
  side: SideView,
  team: readonly Creature[],
  waiting: number,
  guess: Guess,
): ActiveDraft {
  const { view, rules, random } = guess;
  const [shown, out] = [side.team[seen.index], team[seen.index]];
  if (shown === undefined || out === undefined) throw new RangeError("The view has no active creature.");
  const { moves } = out.member.build;
  const active = newActive(seen.index, seen.enteredOn);
  for (const stat of STAGES)
    if (shown.stages[stat]) active.stages = withStage(active.stages, stat, shown.stages[stat]);
  active.conditions = shown.conditions
    .filter(({ id }) => rules.condition(id).kind === "passing")
    .map((each) => imaginedCondition(each, out.member.stats.hp, guess));
  const hasOwnTypes =
    shown.terastallized || String(shown.types) === String(rules.species(shown.species).data.types);
  active.types = hasOwnTypes ? null : shown.types;
  active.ability = seen.borrowedAbility;
  active.lastMove = seen.lastMove;
  active.lastTarget = seen.lastTarget;
  active.movesUsed = moves.reduce(
    (bits, id, slot) => bits | (Number(seen.movesUsed.includes(id)) << slot),
    0,
  );
  active.tries = seen.tries;
  active.failedOn = seen.failedOn;
  active.pause = seen.isReviving ? "reviving" : seen.passing ? "passing" : seen.isLeaving ? "leaving" : null;
  if (seen.choice !== null) {
    active.chosen = parseChoice(seen.choice);
    const { target = 0, gimmick = null } =
      typeof active.chosen === "string" ? parseMoveChoice(seen.choice) : {};
    [active.target, active.gimmick] = [target, gimmick];
  } else if (view.phase === "actions") {
    active.request =
      waiting === 0 || (waiting > 0 && (out.hp > 0 || side.positions.length === 1)) ? "action" : null;
    if (waiting === 0) active.limits = limitsIn(view.choices);
  } else if (active.pause !== null) {
    active.request = seen.isReviving ? "revival" : "replacement";
  } else if (seen.yetToMove) {
    active.chosen = random.pick(moves);
  }
  return active;
}

function limitsIn(choices: readonly string[]): Limits {
  const chosen = choices.map(parseChoice);
  const moves = [...new Set(chosen.filter((each) => typeof each === "string"))];
  const gimmicks = GIMMICKS.filter((gimmick) => choices.some((choice) => choice.endsWith(` ${gimmick}`)));
  const canFlee = chosen.some((each) => typeof each === "object" && each.kind === "flee");
  return { moves, canSwitch: chosen.some((each) => typeof each === "number"), canFlee, gimmicks };
}
