/** Changing a fighter's ability or types, and finding out its secrets. */
import type { Actions } from "@turnlog/battle-content";
import type { Source } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runOwnHooks } from "./hooks.ts";
import { bySpeed } from "./order.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

function traitsOf(ability: string | null, { turn }: Fighter): number {
  return ability === null ? 0 : turn.rules.ability(ability).traits;
}

/** An ability with the trait `unless` does not count as fixed. */
function keepsAbility(fighter: Fighter, unless = 0): boolean {
  const isFixed = (traitsOf(fighter.abilityId, fighter) & (TRAIT.fixed | unless)) === TRAIT.fixed;
  return isFixed || (fighter.traits & TRAIT["keeps-ability"]) !== 0;
}

/** Copying an ability `from` a fighter shows that it has it. Only what `isWhole` takes any ability at all. */
export function changeAbility(
  fighter: Fighter,
  ability: string | null,
  from?: Fighter,
  isWhole = false,
): boolean {
  if (fighter.hp === 0 || ability === null || ability === fighter.abilityId) return false;
  const traits = traitsOf(ability, fighter);
  const barred = TRAIT.fixed | (from ? TRAIT.inimitable : 0);
  if (!isWhole && (keepsAbility(fighter) || traits & barred)) return false;
  const wereStilled = fighter.turn.areAbilitiesStilled;
  if (from) tellRevealed(from, { kind: "ability", id: ability });
  tellChanged(fighter, ability);
  restartAbility(fighter, wereStilled);
  return true;
}

export function swapAbilities(one: Fighter, other: Fighter): boolean {
  const [given, taken] = [one.abilityId, other.abilityId];
  if (one.hp === 0 || other.hp === 0 || given === null || taken === null) return false;
  if (keepsAbility(one, TRAIT.swappable) || keepsAbility(other, TRAIT.swappable)) return false;
  tellChanged(one, taken);
  tellChanged(other, given);
  start(one);
  start(other);
  return true;
}

export function changeTypes(fighter: Fighter, types: readonly string[], isWhole = false): boolean {
  const { turn, seat, creature } = fighter;
  if (fighter.hp === 0 || String(fighter.ownTypes.map(({ id }) => id)) === String(types)) return false;
  if (!isWhole && (creature.tera !== null || fighter.traits & TRAIT["fixed-types"])) return false;
  turn.emit({ type: "TypesChanged", data: fighter.at({ side: seat, types: [...types] }) });
  endTypeChanges(fighter);
  return true;
}

/** New types replace those that it had gained or lost for good. It looks up what the fighters hold. */
export function endTypeChanges(fighter: Fighter, keepsLosses = false): void {
  for (const { id } of fighter.active.conditions) {
    const { adds_type, leaves_no_type } = fighter.turn.rules.condition(id).data;
    if (adds_type !== undefined || (leaves_no_type && !keepsLosses))
      fighter.turn.emitQuietly({
        type: "ConditionEnded",
        data: fighter.at({ side: fighter.seat, condition: id }),
      });
  }
  fighter.turn.gather();
}

export function reveal(fighter: Fighter, what: NonNullable<Actions["reveal"]>): boolean {
  const { creature, turn, moves } = fighter;
  const strongest = (): string =>
    moves.reduce((best, id) => (turn.rules.move(id).power > turn.rules.move(best).power ? id : best));
  const id = what === "item" ? creature.item : strongest();
  if (fighter.isDown || id === null) return false;
  tellRevealed(fighter, { kind: what === "item" ? "item" : "move", id });
  return true;
}

function tellRevealed(fighter: Fighter, source: Source): void {
  fighter.turn.emit({ type: "Revealed", data: fighter.at({ side: fighter.seat, source }) });
}

function tellChanged(fighter: Fighter, ability: string): void {
  const { turn, seat } = fighter;
  if (fighter.ability) runOwnHooks(AT.departing, fighter.ability, fighter);
  turn.emit({ type: "AbilityChanged", data: fighter.at({ side: seat, ability }) });
  turn.gather();
}

/** After it has been given another, which may have been what kept the others' from working. */
export function restartAbility(fighter: Fighter, wereStilled: boolean): void {
  if (wereStilled) startAbilitiesFreed(fighter.turn, fighter);
  start(fighter);
}

/** Call it when what stilled the abilities may have gone. They then start as if their holders had come in. */
export function startAbilitiesFreed(turn: Turn, but?: Fighter): void {
  if (turn.areAbilitiesStilled) return;
  const wasStilled = ({ ability, traits, isArriving }: Fighter): boolean =>
    ability !== undefined &&
    !isArriving &&
    ((ability.traits & TRAIT.fixed) | (traits & TRAIT["keeps-ability"])) === 0;
  for (const fighter of bySpeed(turn.fighters.filter((each) => each !== but && wasStilled(each))))
    start(fighter);
}

function start(fighter: Fighter): void {
  if (fighter.ability) runOwnHooks(AT.entering, fighter.ability, fighter);
}
