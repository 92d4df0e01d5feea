import type { Fighter } from "./fighter.ts";

export function isDisguised({ active }: Fighter): boolean {
  return active.guise !== null && active.guise.as !== active.index;
}

export function unmask(fighter: Fighter): boolean {
  if (!isDisguised(fighter)) return false;
  fighter.turn.emitQuietly({ type: "Unmasked", data: fighter.at({ side: fighter.seat }) });
  return true;
}
