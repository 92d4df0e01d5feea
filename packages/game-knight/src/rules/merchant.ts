import { countOf, type Entry, entry, type Refusal, refuse } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import { carried, type Hero } from "../model/state.ts";

type Priced<Kind extends string, Item> = Item & { readonly kind: Kind; readonly price: number };

export type Ware =
  | Priced<"potion", Content["potions"][number]>
  | Priced<"weapon", Content["weapons"][number]>
  | Priced<"armour", Content["armours"][number]>;

export function waresOf({ potions, weapons, armours }: Content): Ware[] {
  return [...forSale("potion", potions), ...forSale("weapon", weapons), ...forSale("armour", armours)];
}

function forSale<Kind extends string, Item extends Entry & { readonly price?: number }>(
  kind: Kind,
  items: readonly Item[],
): Priced<Kind, Item>[] {
  return items.flatMap((item) => (item.price === undefined ? [] : [{ ...item, kind, price: item.price }]));
}

export function buy(hero: Hero, ware: Ware): Event[] | Refusal {
  const { id, name, price } = ware;
  if (ware.kind === "potion" && carried(hero, id) >= ware.limit) {
    return refuse(`You cannot carry another ${name}: ${ware.limit} is the limit.`);
  }
  if (ware.kind !== "potion" && hero[ware.kind] === id) return refuse(`You already have the ${name}.`);
  if (price > hero.coins) return cannotAfford(`the ${name}`, price, hero);
  const payment = { price, coinsLeft: hero.coins - price };
  switch (ware.kind) {
    case "potion":
      return [{ type: "PotionBought", data: { potion: id, ...payment } }];
    case "weapon":
      return [{ type: "WeaponBought", data: { weapon: id, ...payment } }];
    case "armour":
      return [{ type: "ArmourBought", data: { armour: id, durability: ware.durability, ...payment } }];
  }
}

/** The durability that the hero's armour has lost. */
export function wearOf({ armour, durability }: Hero, content: Content): number {
  return armour === null ? 0 : Math.max(0, entry(content.armours, armour).durability - durability);
}

export function repairPrice(hero: Hero, content: Content): number {
  return wearOf(hero, content) * content.repair_price;
}

export function repair(hero: Hero, content: Content): Event[] | Refusal {
  if (hero.armour === null) return refuse("You have no armour to repair.");
  const { name, durability } = entry(content.armours, hero.armour);
  if (wearOf(hero, content) === 0) return refuse(`Your ${name} needs no repair.`);
  const price = repairPrice(hero, content);
  if (price > hero.coins) return cannotAfford("the repair", price, hero);
  return [{ type: "ArmourRepaired", data: { durability, price, coinsLeft: hero.coins - price } }];
}

function cannotAfford(what: string, price: number, { coins }: Hero): Refusal {
  return refuse(`Not enough coins: ${what} costs ${countOf(price, "coin")}, and you have ${coins}.`);
}
