import type { Amount } from "../content/amount.ts";
import { isWholeNumber, parseRatio } from "../content/figures.ts";
import type { Measure } from "../content/words.ts";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Formula } from "../engine/rules.ts";
import { chartAgainst, speedOf, stagedStat, weightOf } from "../engine/stats.ts";
import type { ConditionState } from "../state/state.ts";

/** Covers the error of a fraction in floating point, so that a third of 99 is 33. */
export const SLACK = 1e-9;
const LARGEST = 999_999;

type CountOf = string | undefined;

function conditionOf(subject: Fighter, { holder }: Context, named: CountOf): ConditionState | undefined {
  return subject.conditionAround(named ?? holder.id);
}

function ppOf({ creature }: Fighter, move: string | null | undefined): number {
  return creature.pp[creature.member.build.moves.indexOf(move ?? "")] ?? 0;
}

function stagesTowards(sign: 1 | -1, { stint }: Fighter): number {
  return Object.values(stint.stages).reduce((sum, stage) => sum + Math.max(0, sign * stage), 0);
}

const MEASURES: Readonly<Record<Measure, (subject: Fighter, context: Context, countOf: CountOf) => number>> =
  {
    one: () => 1,
    "max-hp": ({ stats }) => stats.hp,
    hp: ({ hp }) => hp,
    "hp-share": ({ hp, stats }) => hp / stats.hp,
    "hp-lead": ({ hp, foe }) => hp - foe.hp,
    level: ({ level }) => level,
    "level-lead": ({ level, foe }) => level - foe.level,
    weight: (subject) => weightOf(subject) / 10,
    "weight-ratio": (subject) => weightOf(subject) / weightOf(subject.foe),
    "speed-ratio": (subject) => speedOf(subject) / Math.max(1, speedOf(subject.foe)),
    attack: (subject) => stagedStat(subject, "attack"),
    "defense-ratio": (subject) =>
      stagedStat(subject, "defense") / Math.max(1, stagedStat(subject, "special_defense")),
    "raised-stages": (subject) => stagesTowards(1, subject),
    "lowered-stages": (subject) => stagesTowards(-1, subject),
    friendship: ({ creature }) => creature.member.build.friendship,
    count: (subject, context, countOf) => conditionOf(subject, context, countOf)?.count ?? 0,
    "turns-left": (subject, context, countOf) => {
      const until = conditionOf(subject, context, countOf)?.until ?? null;
      return until === null ? 0 : until - subject.turn.number + Number(!subject.turn.isEnding);
    },
    "last-move-pp": (subject) => ppOf(subject, subject.stint.lastMove),
    "remembered-pp": (subject, context, countOf) =>
      ppOf(subject, conditionOf(subject, context, countOf)?.move),
    "damage-dealt": ({ turn }) => turn.use?.dealt ?? 0,
    "damage-taken": ({ stint, turn }) => (stint.hitOn === turn.number ? stint.hitFor : 0),
    amount: (_, { occurrence }) => occurrence.amount,
    power: ({ turn }) => turn.use?.power ?? 0,
    priority: ({ turn }) => turn.use?.priority ?? 0,
    "hit-number": ({ turn }) => turn.use?.hit ?? 0,
  };

export function compileMeasure(measure: Measure, countOf: CountOf): Formula {
  const read = MEASURES[measure];
  return (subject, context) => read(subject, context, countOf);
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
  const measure = compileMeasure(amount.of ?? (isWholeNumber(times) ? "one" : "max-hp"), count_of);
  const factor = parseRatio(times);
  const round = ROUNDINGS[amount.round ?? "down"];
  const table = steps && compileSteps(steps);
  const repeats = per && compileMeasure(per, count_of);
  const least = plus === 0 ? 1 : 0;
  return (subject, context) => {
    const owner = whose === undefined ? subject : whose === "user" ? context.user : context.user.foe;
    const measured = measure(owner, context);
    let exact = table ? table(measured) : measured * factor;
    if (type !== undefined) exact *= chartAgainst(subject.turn.rules.type(type), subject);
    const rounded = exact > 0 ? Math.max(least, round(exact)) : 0;
    const total = repeats ? Math.floor(rounded * repeats(owner, context)) : rounded;
    return Math.max(0, Math.min(at_most, total + plus));
  };
}

function compileSteps(steps: Readonly<Record<string, number>>): (measured: number) => number {
  const downwards = Object.entries(steps)
    .map(([from, value]) => ({ from: parseRatio(from), value }))
    .sort((a, b) => b.from - a.from || b.value - a.value);
  return (measured) => downwards.find(({ from }) => measured + SLACK >= from)?.value ?? 0;
}
