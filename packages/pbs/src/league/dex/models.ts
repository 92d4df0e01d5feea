/** Finds the move of the library whose behaviour a game's move should have: its model. */
import { canonicalJson, findEntry } from "@turnlog/core";
import { quote } from "../../read/notes.ts";
import { CODES, type Code, findCode } from "../codes/codes.ts";
import { NEAREST } from "../codes/nearest.ts";
import { asOldScriptHas } from "../codes/old-scripts.ts";
import { stageChangeOf } from "../codes/stages.ts";
import { approximate, EXACT, type Fidelity, missing } from "../library/fidelity.ts";
import { type Library, type Move, standardMove } from "../library/library.ts";
import type { MoveFacts } from "./move-facts.ts";

/** What a move does, without the numbers and text that a game gives it. */
export type Behaviour = Omit<
  Move,
  | "id"
  | "name"
  | "description"
  | "type"
  | "pp"
  | "priority"
  | "accuracy"
  | "never_misses"
  | "category"
  | "power"
  | "flags"
>;

export interface Modelling {
  readonly model: Move | undefined;
  /** On an attack, `EffectChance` says how often its effects happen. */
  readonly isSideEffect: boolean;
  readonly fidelity: Fidelity;
}

export function behaviourOf(move: Move): Behaviour {
  const {
    id,
    name,
    description,
    type,
    pp,
    priority,
    accuracy,
    never_misses,
    category,
    power,
    flags,
    critical,
    ...rest
  } = move;
  // The first stage comes from a flag, and the others from a code.
  return critical !== undefined && critical > 1 ? { ...rest, critical } : rest;
}

export function isStatusMove({ category }: Move): boolean {
  return category === "status";
}

export function modellingOf(facts: MoveFacts, library: Library): Modelling {
  const { plain } = facts;
  const code = findCode(facts.code, plain.id, facts.isBeforeV18);
  const namesake = findEntry(library.moves, plain.id);
  const model = code && modelFor(code, plain, namesake, library);
  const change = stageChangeOf(code?.name ?? facts.code);
  // The standard moves that raise their target's stats are aimed at allies, so they are no model for the rest.
  const isAtFoe = code?.name.startsWith("RaiseTarget") && facts.aim === "foe" && model !== namesake;
  if (change && (model === undefined || isAtFoe)) {
    const target = facts.aim === "user" ? "user" : undefined;
    const made: Move = {
      ...plain,
      flags: [],
      effects: [change.effect],
      ...(isStatusMove(plain) && target && { target }),
    };
    return { model: made, isSideEffect: !change.isDrawback, fidelity: EXACT };
  }
  if (code?.name === "FleeFromBattle") {
    const made: Move = { ...plain, flags: [], category: "status", effects: [{ user: { flee: "willing" } }] };
    return { model: made, isSideEffect: false, fidelity: EXACT };
  }
  if (code && model)
    return { model: asOldScriptHas(model, facts.code), isSideEffect: code.isSideEffect, fidelity: EXACT };
  if (code) return nearestTo(code, library);

  const unknown = `The code ${quote(facts.code)} is not one of Essentials' own.`;
  return namesake && isStatusMove(namesake) === isStatusMove(plain)
    ? {
        model: namesake,
        isSideEffect: false,
        fidelity: approximate(`${unknown} It does what the standard ${namesake.name} does.`),
      }
    : { model: undefined, isSideEffect: false, fidelity: missing(unknown) };
}

/** A standard move is its own model for as long as its code fits, which keeps details that PBS has no word for. */
function modelFor(code: Code, plain: Move, namesake: Move | undefined, library: Library): Move | undefined {
  const models = code.moves.flatMap((id) => standardMove(id, library) ?? []);
  if (namesake && models.some((model) => outlineOf(model) === outlineOf(namesake))) return namesake;
  return models.find((model) => isStatusMove(model) === isStatusMove(plain)) ?? models[0];
}

function outlineOf(move: Move): string {
  const { effects = [], ...rest } = behaviourOf(move);
  return canonicalJson({ ...rest, effects: effects.map(({ chance, ...effect }) => effect) });
}

function nearestTo({ name }: Code, library: Library): Modelling {
  const [id = "", shortfall] = NEAREST[name] ?? [];
  const model = standardMove(id, library);
  if (model === undefined)
    return { model, isSideEffect: false, fidelity: missing(`League has nothing for the code ${name}.`) };
  const isSideEffect = CODES.some((code) => code.isSideEffect && code.moves.includes(id));
  return { model, isSideEffect, fidelity: approximate(`It ${shortfall}.`) };
}
