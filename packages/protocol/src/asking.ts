/** A seat's whole turn at once, as Showdown asks for it. */
import {
  type Battle,
  type CreatureView,
  choicesOf,
  offeredChoices,
  type Rulebook,
  type SeatView,
  seatView,
} from "@turnlog/battle";
import type { Head, Side } from "@turnlog/core";
import { battleAt, rulesAt } from "./league.ts";

export interface Asking {
  readonly rules: Rulebook;
  readonly view: SeatView;
  /** Those that take part, the ones that are out first. `index` is the place in the view's team, and `restingSpecies` the form that it has on the bench. */
  readonly roster: readonly {
    readonly index: number;
    readonly creature: CreatureView;
    readonly restingSpecies: string;
  }[];
  /** For each position. It is empty for one that has nothing to decide. */
  readonly choices: readonly (readonly string[])[];
}

/**
 * Nothing unless a battle is on. A position in `barred` has tried what a secret of the other side's forbids, and is now
 * offered only what is legal.
 */
export function askingAt(head: Head, seat: Side, barred: readonly number[] = []): Asking | undefined {
  const battle = battleAt(head);
  if (battle === undefined || battle.result !== null) return undefined;
  const rules = rulesAt(head);
  const view = seatView(battle, seat, rules);
  const { team, positions, brought, preview } = view.sides[seat];
  const out = positions.map(({ index }) => index);
  const takesPart = (index: number): boolean =>
    view.phase === "preview" || preview.length === 0 || brought.includes(index);
  const rankOf = (index: number): number => (out.includes(index) ? out.indexOf(index) : out.length);
  const choicesAt = (position: number): readonly string[] => {
    if (view.choices.length === 0 || battle[seat].actives[position]?.request === null) return [];
    return (barred.includes(position) ? choicesOf : offeredChoices)(
      asIfAt(position, battle, seat),
      seat,
      rules,
    );
  };
  return {
    rules,
    view,
    roster: team
      .map((creature, index) => ({
        index,
        creature,
        restingSpecies: battle[seat].team[index]?.resting?.member.build.species ?? creature.species,
      }))
      .filter(({ index }) => out.includes(index) || takesPart(index))
      .sort((a, b) => rankOf(a.index) - rankOf(b.index)),
    choices: positions.map((_, position) => choicesAt(position)),
  };
}

export function isMove(choice: string): boolean {
  return choice.startsWith("move ");
}

/** The battle with the positions before this one passed over. */
function asIfAt(position: number, battle: Battle, seat: Side): Battle {
  if (position === 0) return battle;
  const actives = battle[seat].actives.map((active, at) =>
    at < position ? { ...active, request: null } : active,
  );
  return { ...battle, [seat]: { ...battle[seat], actives } };
}
