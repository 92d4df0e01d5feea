/** Essentials has a code for every stat and size of change, though its own moves use only some. */
import type { Effect } from "../library/library.ts";

const CODE = /^(Raise|Lower)(User|Target)([A-Za-z]+)([1-3])$/;
const STATS = new Map([
  ["Attack", "attack"],
  ["Defense", "defense"],
  ["SpAtk", "special_attack"],
  ["SpDef", "special_defense"],
  ["Speed", "speed"],
  ["Accuracy", "accuracy"],
  ["Evasion", "evasion"],
]);

export interface StageChange {
  readonly effect: Effect;
  /** It lowers the user's own stat, and so is never left to chance. */
  readonly isDrawback: boolean;
}

export function stageChangeOf(code: string): StageChange | undefined {
  const [, way, whose, written = "", size] = CODE.exec(code) ?? [];
  const stat = STATS.get(written);
  if (stat === undefined) return undefined;
  const stages = { [stat]: way === "Raise" ? Number(size) : -Number(size) };
  return whose === "User"
    ? { effect: { user: { stages } }, isDrawback: way === "Lower" }
    : { effect: { stages }, isDrawback: false };
}
