/** Changing a fighter's ability or types, and finding out its secrets. */
import type { Actions } from "../content/actions.ts";
import type { Source } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runOwnHooks } from "./hooks.ts";

/** Copying an ability `from` a fighter shows that it has it. */
export function changeAbility(fighter: Fighter, ability: string | null, from?: Fighter): boolean {
  if (fighter.hp === 0 || ability === null || ability === fighter.abilityId) return false;
  if (from) tellRevealed(from, { kind: "ability", id: ability });
  tellChanged(fighter, ability);
  start(fighter);
  return true;
}

export function swapAbilities(one: Fighter): boolean {
  const other = one.foe;
  const [given, taken] = [one.abilityId, other.abilityId];
  if (one.hp === 0 || other.hp === 0 || given === null || taken === null) return false;
  tellChanged(one, taken);
  tellChanged(other, given);
  start(one);
  start(other);
  return true;
}

export function changeTypes(fighter: Fighter, types: readonly string[]): boolean {
  const { turn, seat } = fighter;
  if (fighter.hp === 0 || String(fighter.types.map(({ id }) => id)) === String(types)) return false;
  turn.emit({ type: "TypesChanged", data: { side: seat, types: [...types] } });
  turn.gather();
  return true;
}

export function reveal(fighter: Fighter, what: NonNullable<Actions["reveal"]>): boolean {
  const { creature, turn } = fighter;
  const strongest = (): string =>
    creature.member.build.moves.reduce((best, id) =>
      turn.rules.move(id).power > turn.rules.move(best).power ? id : best,
    );
  const id = what === "item" ? creature.item : strongest();
  if (fighter.isDown || id === null) return false;
  tellRevealed(fighter, { kind: what === "item" ? "item" : "move", id });
  return true;
}

function tellRevealed({ turn, seat }: Fighter, source: Source): void {
  turn.emit({ type: "Revealed", data: { side: seat, source } });
}

function tellChanged({ turn, seat }: Fighter, ability: string): void {
  turn.emit({ type: "AbilityChanged", data: { side: seat, ability } });
  turn.gather();
}

function start(fighter: Fighter): void {
  if (fighter.ability) runOwnHooks(AT.entering, fighter.ability, fighter);
}
