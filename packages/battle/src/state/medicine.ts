/** What medicine does, in battle and out of it. */
import { type Item, isWholeNumber, parseRatio } from "@turnlog/battle-content";
import type { Health, Member } from "./events.ts";
import type { Creature } from "./state.ts";

type Use = NonNullable<Item["use"]>;
/** The most HP and PP that a creature can have. */
type Limits = Pick<Member, "stats" | "pp">;

/** A creature's health in the given turn of a battle. */
export function healthOf({ hp, status, pp }: Creature, turn: number): Health {
  if (status === null) return { hp, status, pp: [...pp] };
  const { id, count, until } = status;
  const turnsLeft = until === null ? null : Math.max(1, until - turn);
  return { hp, status: { condition: id, count, turnsLeft }, pp: [...pp] };
}

/** The health that an item leaves, or nothing if it is no medicine or would do nothing. */
export function treat({ use }: Item, limits: Limits, before: Health): Health | undefined {
  if (use?.kind !== "medicine" || (use.revive !== undefined) !== (before.hp === 0)) return undefined;
  const maxHp = limits.stats.hp;
  const hp = Math.min(maxHp, before.hp + hpIn(use.revive ?? use.heal, maxHp));
  const isCured = before.status !== null && (use.cure_all || use.cure?.includes(before.status.condition));
  const pp = restoredPp(use, limits.pp, before.pp);
  const helps = hp > before.hp || isCured || pp.some((left, slot) => left !== before.pp[slot]);
  return helps ? { hp, status: isCured ? null : before.status, pp } : undefined;
}

function hpIn(amount: string | undefined, maxHp: number): number {
  if (amount === undefined) return 0;
  return Math.max(1, Math.floor(parseRatio(amount) * (isWholeNumber(amount) ? 1 : maxHp)));
}

function restoredPp(
  { pp: most = 0, all_moves }: Use,
  full: readonly number[],
  left: readonly number[],
): number[] {
  const lost = left.map((pp, slot) => Math.max(0, (full[slot] ?? pp) - pp));
  const neediest = lost.indexOf(Math.max(...lost));
  return left.map((pp, slot) => (all_moves || slot === neediest ? pp + Math.min(most, lost[slot] ?? 0) : pp));
}
