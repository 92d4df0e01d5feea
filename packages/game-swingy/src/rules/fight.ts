import type { Random, Side } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { DataOf, Stats } from "../model/events.ts";

/** Luck is rolled in thousandths of a hit. */
const LUCK_STEPS = 1000;

export function damageOf(attacker: Stats, defender: Stats, { fights }: Content): number {
  const margin = attacker.attack - defender.defense;
  return margin > 0 ? margin : Math.max(1, Math.floor(attacker.attack / fights.graze_divisor));
}

function blowsOf(attacker: Stats, defender: Stats, content: Content): DataOf<"HitsCounted">["player"] {
  const damage = damageOf(attacker, defender, content);
  return { damage, hits: defender.hitPoints / damage };
}

/**
 * The worst luck with which the hero still needs no more hits than the enemy. It takes one division of whole
 * numbers, because comparing two sums of fractions would lose some of the ties that the hero should win.
 */
function luckToSpare(hero: Stats, enemy: Stats, content: Content): number {
  const dealt = damageOf(hero, enemy, content);
  const taken = damageOf(enemy, hero, content);
  return Math.floor((LUCK_STEPS * (hero.hitPoints * dealt - enemy.hitPoints * taken)) / (dealt * taken));
}

export function settleFight(
  hero: Stats,
  enemy: Stats,
  content: Content,
  random: Random,
): { readonly sums: DataOf<"HitsCounted">; readonly winner: Side } {
  const reach = content.fights.luck * LUCK_STEPS;
  const luck = random.int(0, 2 * reach) - reach;
  return {
    sums: {
      player: blowsOf(hero, enemy, content),
      opponent: blowsOf(enemy, hero, content),
      luck: luck / LUCK_STEPS,
    },
    winner: luck <= luckToSpare(hero, enemy, content) ? "player" : "opponent",
  };
}

export function winChance(hero: Stats, enemy: Stats, content: Content): number {
  const reach = content.fights.luck * LUCK_STEPS;
  const winningRolls = luckToSpare(hero, enemy, content) + reach + 1;
  return Math.min(1, Math.max(0, winningRolls / (2 * reach + 1)));
}
