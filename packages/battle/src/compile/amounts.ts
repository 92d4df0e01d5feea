import {
  type Amount,
  isPlain,
  isWholeNumber,
  type Measure,
  type MeasureOf,
  type PlainMeasure,
  parseRatio,
  spelledOut,
} from "@turnlog/battle-content";
import type { Context } from "../engine/context.ts";
import { baseDamage } from "../engine/damage.ts";
import type { Fighter } from "../engine/fighter.ts";
import { chosenPriorityOf } from "../engine/order.ts";
import type { Formula } from "../engine/rules.ts";
import { BATTLE_STATS, type BattleStat, chartAgainst, ownStat, speedOf, weightOf } from "../engine/stats.ts";
import { otherHitFor } from "../engine/targets.ts";
import type { ConditionState, Creature, Stages } from "../state/state.ts";

/** Covers the error of a fraction in floating point, so that a third of 99 is 33. */
export const SLACK = 1e-9;
const MOST_FRIENDSHIP = 255;
const LARGEST = 999_999;

type CountOf = string | undefined;

function conditionOf(subject: Fighter, { holder }: Context, named: CountOf): ConditionState | undefined {
  return subject.conditionAround(named ?? holder.id);
}

function ppOf({ creature }: Fighter, move: string | null | undefined): number {
  return creature.pp[creature.member.build.moves.indexOf(move ?? "")] ?? 0;
}

function stagesTowards(sign: 1 | -1, stages: Stages): number {
  return Object.values(stages).reduce((sum, stage) => sum + Math.max(0, sign * stage), 0);
}

function bestStatOf(fighter: Fighter): number {
  const figures = BATTLE_STATS.map((stat) => ownStat(fighter, stat));
  return 1 + figures.indexOf(Math.max(...figures));
}

function foesTotal({ foes }: Fighter, stat: "defense" | "special_defense"): number {
  return foes.reduce((sum, foe) => sum + (foe.isDown ? 0 : ownStat(foe, stat)), 0);
}

function healthyTeamOf({ side, active }: Fighter): Creature[] {
  return side.order.flatMap((index) => {
    const creature = side.team[index];
    return creature && (index === active.index || (creature.hp > 0 && creature.status === null))
      ? creature
      : [];
  });
}

function damageTakenBy(fighter: Fighter): number {
  const { active, turn } = fighter;
  if (active.hitOn !== turn.number) return 0;
  return (turn.use && otherHitFor(turn.use.move, fighter))?.damage ?? active.hitFor;
}

function physicalLeadOf(subject: Fighter, context: Context): number {
  const damageBy = (offense: BattleStat, defense: BattleStat): number =>
    baseDamage(
      subject.level,
      subject.turn.use?.power ?? 0,
      ownStat(subject, offense),
      ownStat(context.otherThan(subject), defense),
    );
  return damageBy("attack", "defense") - damageBy("special_attack", "special_defense");
}

function ivParityOf({ creature }: Fighter): number {
  const { hp, attack, defense, speed, special_attack, special_defense } = creature.brought.build.ivs;
  const bits = [hp, attack, defense, speed, special_attack, special_defense].map(
    (iv, place) => (iv % 2) << place,
  );
  return Math.floor((bits.reduce((sum, bit) => sum + bit) * 15) / 63);
}

function rollOf({ turn: { use, random } }: Fighter): number {
  if (use === undefined) return random.int(0, 99);
  if (use.roll < 0) use.roll = random.int(0, 99);
  return use.roll;
}

const MEASURES: Readonly<
  Record<PlainMeasure, (subject: Fighter, context: Context, countOf: CountOf) => number>
> = {
  one: () => 1,
  "max-hp": ({ stats }) => stats.hp,
  hp: ({ hp }) => hp,
  level: ({ level }) => level,
  weight: (subject) => weightOf(subject) / 10,
  attack: (subject) => ownStat(subject, "attack"),
  defense: (subject) => ownStat(subject, "defense"),
  "special-attack": (subject) => ownStat(subject, "special_attack"),
  "special-defense": (subject) => ownStat(subject, "special_defense"),
  speed: speedOf,
  "best-stat": bestStatOf,
  "raised-stages": ({ active }) => stagesTowards(1, active.stages),
  "lowered-stages": ({ active }) => stagesTowards(-1, active.stages),
  "fresh-rises": ({ freshRises }) => (freshRises ? stagesTowards(1, freshRises) : 0),
  friendship: ({ creature }) => creature.member.build.friendship,
  count: (subject, context, countOf) => conditionOf(subject, context, countOf)?.count ?? 0,
  "turns-left": (subject, context, countOf) => {
    const until = conditionOf(subject, context, countOf)?.until ?? null;
    return until === null ? 0 : until - subject.turn.number + Number(!subject.turn.isEnding);
  },
  "last-move-pp": (subject) => ppOf(subject, subject.active.lastMove),
  "remembered-pp": (subject, context, countOf) => ppOf(subject, conditionOf(subject, context, countOf)?.move),
  "damage-dealt": ({ turn }) => turn.use?.dealt ?? 0,
  "damage-taken": damageTakenBy,
  amount: (_, { occurrence }) => occurrence.amount,
  power: ({ turn }) => turn.use?.power ?? 0,
  priority: ({ turn }) => turn.use?.priority ?? 0,
  "hit-number": ({ turn }) => turn.use?.hit ?? 0,
  "times-hit": ({ creature }) => creature.timesHit,
  faints: ({ side }) => side.faints,
  "healthy-team": (subject) => healthyTeamOf(subject).length,
  "teammate-attack": (subject) => {
    const { rules, use } = subject.turn;
    const teammate = healthyTeamOf(subject)[(use?.hit ?? 1) - 1] ?? subject.creature;
    return rules.species(teammate.brought.build.species).data.base_stats.attack;
  },
  "chosen-priority": chosenPriorityOf,
  "least-pp": ({ creature }) => Math.min(...creature.pp),
  "friendship-lacking": ({ creature }) => Math.max(1, MOST_FRIENDSHIP - creature.member.build.friendship),
  "spread-roll": ({ turn }) => turn.random.int(50, 150) / 100 + SLACK,
  "pp-spent": ({ creature: { pp, member } }) =>
    member.pp.reduce((sum, most, slot) => sum + most - (pp[slot] ?? 0), 0),
  types: ({ types }) => types.length,
  "foes-defense-ratio": (subject) =>
    foesTotal(subject, "defense") / (foesTotal(subject, "special_defense") || 1),
  "iv-parity": ivParityOf,
  roll: rollOf,
  "physical-lead": physicalLeadOf,
};

export function compileMeasure(measure: Measure, countOf: CountOf): Formula {
  if (!isPlain(measure)) return compileExact(spelledOut(measure));
  const read = MEASURES[measure];
  return (subject, context) => read(subject, context, countOf);
}

function ownerIn(whose: Amount["whose"], subject: Fighter, context: Context): Fighter {
  if (whose === undefined) return subject;
  return whose === "user" ? context.user : whose === "foe" ? context.foe : context.otherThan(subject);
}

/** Before its table or its rounding. */
function compileMeasured({ times = "1", of, whose, minus, over, count_of }: Amount): Formula {
  const part = (measure: MeasureOf): Formula => {
    const read = compileMeasure(measure.of, count_of);
    return (subject, context) => read(ownerIn(measure.whose, subject, context), context);
  };
  const main = part({ of: of ?? (isWholeNumber(times) ? "one" : "max-hp"), whose });
  if (minus === undefined && over === undefined) return main;
  const [less, divisor] = [minus && part(minus), over && part(over)];
  return (subject, context) =>
    (main(subject, context) - (less?.(subject, context) ?? 0)) / (divisor?.(subject, context) || 1);
}

export function compileExact(amount: Amount): Formula {
  const [measure, factor] = [compileMeasured(amount), parseRatio(amount.times ?? "1")];
  return factor === 1 ? measure : (subject, context) => measure(subject, context) * factor;
}

const ROUNDINGS: Readonly<Record<NonNullable<Amount["round"]>, (exact: number) => number>> = {
  down: (exact) => Math.floor(exact + SLACK),
  up: (exact) => Math.ceil(exact - SLACK),
  nearest: (exact) => Math.floor(exact + 0.5 + SLACK),
  "nearest-down": (exact) => Math.ceil(exact - 0.5 - SLACK),
};

/** A measure above nothing never gives less than 1, so that a sixteenth of 10 HP still hurts. */
export function compileAmount(amount: Amount): Formula {
  const { times = "1", whose, count_of, steps, type, per, plus = 0, at_most = LARGEST } = amount;
  const measure = compileMeasured(amount);
  const factor = parseRatio(times);
  const round = ROUNDINGS[amount.round ?? "down"];
  const table = steps && compileSteps(steps);
  const repeats = per && compileMeasure(per, count_of);
  const least = plus === 0 ? 1 : 0;
  return (subject, context) => {
    const figure = measure(subject, context);
    let exact = table ? table(figure) : figure * factor;
    if (type !== undefined) exact *= chartAgainst(subject.turn.rules.type(type), subject);
    const rounded = exact > 0 ? Math.max(least, round(exact)) : 0;
    const total = repeats
      ? Math.floor(rounded * repeats(ownerIn(whose, subject, context), context))
      : rounded;
    return Math.max(0, Math.min(at_most, total + plus));
  };
}

function compileSteps(steps: Readonly<Record<string, number>>): (measured: number) => number {
  const downwards = Object.entries(steps)
    .map(([from, value]) => ({ from: parseRatio(from), value }))
    .sort((a, b) => b.from - a.from || b.value - a.value);
  return (measured) => downwards.find(({ from }) => measured + SLACK >= from)?.value ?? 0;
}
