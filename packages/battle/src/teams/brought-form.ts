/** Players name a creature by the form in which they think of it, and a team holds the one in which it is brought. */

import { type BattleContent, basesOf, formsOf, isBattleOnly, type Species } from "@turnlog/battle-content";
import { entry, listWords, nameOf, type Refusal, refuse } from "@turnlog/core";
import type { Build } from "../state/events.ts";
import { abilitiesOpenTo } from "./learnable.ts";

/**
 * A Mega becomes its base, and a base that holds what one of its forms needs becomes that form. An ability that it
 * would get only in battle gives way to its first.
 */
export function asBrought(build: Build, content: BattleContent): Build {
  const named = entry(content.species, build.species);
  const base = basesOf(named, content).find((each) => !isBattleOnly(each)) ?? named;
  const isForItem = (form: Species): boolean =>
    !isBattleOnly(form) && build.item !== null && (form.needs_item?.includes(build.item) ?? false);
  const form = (isForItem(base) ? base : formsOf(base, content).find(isForItem)) ?? base;
  const { replaces_moves: replaced = {} } = form;
  const moves = build.moves.map((move) => {
    const other = Object.hasOwn(replaced, move) ? replaced[move] : undefined;
    return other === undefined || build.moves.includes(other) ? move : other;
  });
  const has = (species: Species): boolean => abilitiesOpenTo(species).includes(build.ability ?? "");
  const gives = (later: Species): boolean =>
    isBattleOnly(later) && has(later) && checkCanBecome(build, later, content) === undefined;
  const isAnothers = !has(form) && (has(named) || formsOf(form, content).some(gives));
  const ability = isAnothers ? (form.abilities[0] ?? null) : build.ability;
  if (form === named) return { ...build, ability, moves };
  return {
    ...build,
    name: build.name === named.name ? form.name : build.name,
    species: form.id,
    ability,
    moves,
  };
}

/** A creature that is named by a form that exists only in battle must have what it takes to get there. */
export function checkCanBecome(
  { item, moves }: Build,
  form: Species,
  content: BattleContent,
): Refusal | undefined {
  if (!isBattleOnly(form)) return undefined;
  const { name, mega = {}, needs_item: needed = [] } = form;
  const items = mega.item === undefined ? needed : [mega.item];
  const lacking = (what: string): Refusal =>
    refuse(`${name} exists only in battle, and it must ${what} to become that.`);
  if (items.length > 0 && !items.includes(item ?? ""))
    return lacking(
      `hold ${listWords(
        items.map((id) => nameOf(content.items, id)),
        "or",
      )}`,
    );
  const { move } = mega;
  return move === undefined || moves.includes(move)
    ? undefined
    : lacking(`know ${nameOf(content.moves, move)}`);
}
