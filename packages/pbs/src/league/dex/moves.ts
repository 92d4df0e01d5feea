/** Puts a game's numbers and a model's behaviour together. */

import { parseRatio, targetOf } from "@turnlog/battle-content";
import { findEntry } from "@turnlog/core";
import { VARIABLE_POWER } from "../../pokemon/moves.ts";
import { FAIR_POWER, RANGES } from "../../pokemon/pack.ts";
import type { Section } from "../../read/section.ts";
import { approximate, EXACT, type Fidelity, type Graded, graded, missing } from "../library/fidelity.ts";
import type { Effect, Hook, Library, Move } from "../library/library.ts";
import { behaviourOf, isStatusMove, type Modelling, modellingOf } from "./models.ts";
import { type MoveFacts, STATED_FLAGS } from "./move-facts.ts";

export interface ImportedMove extends Graded<Move> {
  /** The move of the library whose behaviour it has. */
  readonly model: string | undefined;
}

/** For an attack whose power a script would work out. */
const MIDDLING_POWER = 60;
const NOTHING: Effect[] = [{ say: "Nothing happens." }];

export function importMove(facts: MoveFacts, section: Section, library: Library): ImportedMove {
  const modelling = checked(modellingOf(facts, library), facts.plain);
  const { model } = modelling;
  const { move, fidelity } = model
    ? modelledOn(model, modelling, facts, section)
    : withoutEffect(facts.plain, modelling.fidelity);
  return {
    ...graded(tidied(aimed(move, facts, library), library), fidelity, facts.origin),
    model: model?.id,
  };
}

/** Essentials lets any code stand on any move, but few make sense on the other kind. */
function checked(modelling: Modelling, plain: Move): Modelling {
  const { model, isSideEffect } = modelling;
  if (model === undefined || isSideEffect || isStatusMove(model) === isStatusMove(plain)) return modelling;
  if (isStatusMove(plain) && Object.keys(behaviourOf(model)).length === 0) return modelling;
  const [own, other] = isStatusMove(plain) ? ["a status move", "an attack"] : ["an attack", "a status move"];
  const mismatch = `It is ${own} with the code of ${other}, ${model.name}.`;
  return isStatusMove(plain) || model.hooks || model.target
    ? { model: undefined, isSideEffect, fidelity: missing(mismatch) }
    : { model, isSideEffect, fidelity: approximate(`${mismatch} That effect follows every hit.`) };
}

interface Result {
  readonly move: Move;
  readonly fidelity: Fidelity;
}

function withoutEffect(plain: Move, { how }: Fidelity): Result {
  if (plain.power === undefined)
    return { move: { ...plain, effects: NOTHING }, fidelity: missing(`${how} It does nothing.`) };
  const power = plain.power === VARIABLE_POWER ? MIDDLING_POWER : Math.min(plain.power, FAIR_POWER);
  const priority = Math.min(plain.priority, 0);
  const lost = [
    ...(power < plain.power ? [`power of ${plain.power}`] : []),
    ...(priority < plain.priority ? ["priority"] : []),
  ];
  const why = lost.length > 0 ? ` Its ${lost.join(" and its ")} may have come with a drawback.` : "";
  return {
    move: { ...plain, power, priority },
    fidelity: missing(`${how} It is a plain attack of power ${power}.${why}`),
  };
}

function modelledOn(model: Move, modelling: Modelling, facts: MoveFacts, section: Section): Result {
  const { power, flags = [], ...plain } = facts.plain;
  const { effects: usual = [], hooks, target, ...rest } = behaviourOf(model);
  const isStatus = power === undefined;
  const effects = isStatus
    ? usual.map((effect) => (modelling.isSideEffect ? certain(effect) : effect))
    : sideEffects(usual, modelling, facts, section);
  const isWorkedOut = model.power === undefined && !isStatusMove(model);
  const setsPower = hooks?.some(({ set }) => set?.power) || modelling.fidelity !== EXACT;
  const ownPower = power === VARIABLE_POWER && setsPower ? (hooks && model.power) || MIDDLING_POWER : power;
  const move: Move = {
    ...plain,
    ...rest,
    ...(ownPower !== undefined && !isWorkedOut && { power: ownPower }),
    ...(isStatus && target && { target }),
    // Those of a status move say who may copy or steal it, which does not hold for an attack with its effect.
    flags: [
      ...flags,
      ...(isStatus || !isStatusMove(model) ? (model.flags ?? []) : []).filter(
        (flag) => !STATED_FLAGS.includes(flag),
      ),
    ],
    ...(effects.length > 0 && { effects }),
    ...(hooks && { hooks: hooks.map((hook) => rescaled(hook, model, facts.plain)) }),
  };
  const isIdle = isStatus && !move.effects && !move.hooks;
  return { move: isIdle ? { ...move, effects: NOTHING } : move, fidelity: modelling.fidelity };
}

/** The game's target wins over the model's, where it is of a kind that the effects can have. */
function aimed(move: Move, { reach }: MoveFacts, library: Library): Move {
  if (reach === undefined) return move;
  const { reach: usual, target, ...rest } = move;
  const aim = targetOf(move, library);
  if (reach === "ally" || reach === "user-or-ally")
    return isStatusMove(move) && (aim === "user" || aim === "foe") ? { ...rest, reach } : move;
  // These two are part of what the move does, and PBS has no word for them.
  if (aim !== "foe" || usual === "split" || usual === "attacker") return move;
  if (reach !== "one") return { ...move, reach };
  return usual === undefined ? move : { ...rest, ...(isStatusMove(move) && { target: aim }) };
}

function certain({ chance, ...effect }: Effect): Effect {
  return effect;
}

function sideEffects(
  effects: readonly Effect[],
  modelling: Modelling,
  facts: MoveFacts,
  section: Section,
): Effect[] {
  const isLeftToChance = (effect: Effect): boolean => modelling.isSideEffect || effect.chance !== undefined;
  const count = effects.filter(isLeftToChance).length;
  const { effectChance } = facts;
  if (count === 0) return [...effects];
  // The fangs roll for each of their two effects, at chances that are part of their code, if `EffectChance` lets them.
  const rollsForEach =
    effects.filter((effect) => isLeftToChance(effect) && !effect.if && !effect.unless).length > 1;
  if (rollsForEach && effectChance > 0 && !modelling.isSideEffect) {
    const share = Math.min(effectChance, 100) / 100;
    return effects.map((effect) =>
      effect.chance ? { ...effect, chance: Math.ceil(effect.chance * share) } : effect,
    );
  }
  if (effectChance > 0) {
    const chance = Math.min(effectChance, 100);
    return effects.map((effect) => (isLeftToChance(effect) ? { ...effect, chance } : effect));
  }
  if (modelling.fidelity !== EXACT) return [...effects];
  if (modelling.isSideEffect) {
    section.problem(
      facts.origin,
      "has a side effect but no EffectChance, so that never happens. Left it out.",
    );
  }
  return effects.filter((effect) => !isLeftToChance(effect));
}

/** A hook that sets power or accuracy has its model's numbers in it, as Fury Cutter's 40, 80 and 160. */
function rescaled(hook: Hook, model: Move, plain: Move): Hook {
  const { power, accuracy } = hook.set ?? {};
  if (accuracy?.plus !== undefined && plain.accuracy !== model.accuracy) {
    const plus = Math.max(0, accuracy.plus + plain.accuracy - model.accuracy);
    return { ...hook, set: { ...hook.set, accuracy: { ...accuracy, plus } } };
  }
  const factor = (plain.power ?? 0) / (model.power ?? 0);
  if (
    !power ||
    power.of === "power" ||
    !Number.isFinite(factor) ||
    factor === 1 ||
    plain.power === VARIABLE_POWER
  )
    return hook;
  const scale = (figure: number): number => Math.min(RANGES.power.most, Math.round(figure * factor));
  const { times, plus, at_most, steps } = power;
  const scaled = {
    ...power,
    ...(times !== undefined && { times: String(scale(parseRatio(times))) }),
    ...(plus !== undefined && { plus: scale(plus) }),
    ...(at_most !== undefined && { at_most: scale(at_most) }),
    ...(steps && {
      steps: Object.fromEntries(Object.entries(steps).map(([from, step]) => [from, scale(step)])),
    }),
  };
  return { ...hook, set: { ...hook.set, power: scaled } };
}

/** Without what League does not know, or what means nothing for a move that is not aimed at the foe. */
function tidied({ flags: all = [], never_misses, ...move }: Move, library: Library): Move {
  const isAtFoe = targetOf(move, library) === "foe";
  const flags = [...new Set(all)].filter(
    (flag) => findEntry(library.flags, flag) && (isAtFoe || flag !== "unblockable"),
  );
  return { ...move, ...(isAtFoe && never_misses && { never_misses }), ...(flags.length > 0 && { flags }) };
}
