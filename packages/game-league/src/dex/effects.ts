/** The entries that have effects: moves, abilities and items. */

import { abilitiesOpenTo } from "@turnlog/battle";
import {
  categoryOf,
  describeAbility,
  describeItem,
  describeMove,
  isBattleOnly,
} from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type DexDetails, type DexSection, entry, factsOf, namesSection } from "@turnlog/core";
import { chartSection, learnersOf, multiplierIn } from "@turnlog/formulas";
import { reachInDoubles } from "../view/parts/move-details.ts";
import { listingsOf } from "./listings.ts";

/** An author's own words may have fallen behind the effects, so what those do is always shown too. */
function effectSection<Described extends { readonly description?: string }>(
  described: Described,
  describe: (described: Described, content: Content) => string,
  content: Content,
): DexSection {
  return { kind: "text", title: "Effect", text: describe({ ...described, description: undefined }, content) };
}

export function moveDetails(id: string, content: Content): DexDetails {
  const move = entry(content.moves, id);
  const category = categoryOf(move, content);
  const chart = { ...entry(content.types, move.type).against, ...move.against };
  const targets = category === "status" ? [] : content.types;
  const pupils = content.species.filter(({ teachable }) => teachable?.includes(id));
  const evolved = content.species.filter(({ evolution_moves }) => evolution_moves?.includes(id));
  return {
    description: move.description,
    facts: factsOf({
      Category: category,
      Power: move.power,
      Accuracy: move.never_misses ? "never misses" : `${move.accuracy}%`,
      PP: move.pp,
      Priority: move.priority || undefined,
      "In doubles": reachInDoubles(id, content),
      Flags:
        move.flags
          ?.map((flag) => entry(content.flags, flag))
          .flatMap(({ name, quiet }) => (quiet ? [] : name))
          .join(", ") || undefined,
    }),
    sections: [
      effectSection(move, describeMove, content),
      chartSection("Damage dealt", targets, (target) => multiplierIn(chart, target.id)),
      namesSection("Learned by", listingsOf("species", learnersOf(id, content.species), content)),
      namesSection("Learned on evolving by", listingsOf("species", evolved, content)),
      namesSection("Can be taught to", listingsOf("species", pupils, content)),
    ],
  };
}

export function abilityDetails(id: string, content: Content): DexDetails {
  const ability = entry(content.abilities, id);
  const holders = content.species.filter((species) => abilitiesOpenTo(species).includes(id));
  return {
    description: ability.description,
    facts: [],
    sections: [
      effectSection(ability, describeAbility, content),
      namesSection("Species that may have it", listingsOf("species", holders, content)),
    ],
  };
}

export function itemDetails(id: string, content: Content): DexDetails {
  const item = entry(content.items, id);
  const { places, species, trainers } = content;
  const shops = places.filter(
    ({ shop, stock }) => shop?.includes(id) || stock?.some(({ items }) => items.includes(id)),
  );
  const finds = places.filter((place) => place.finds?.some((find) => find.item === id));
  const givers = trainers.filter(({ reward }) => reward?.some((find) => find.item === id));
  const evolving = species.filter(
    (each) => !isBattleOnly(each) && each.evolves?.some((way) => way.item === id),
  );
  const forms = species.filter(({ mega, needs_item }) => mega?.item === id || needs_item?.includes(id));
  const taught = item.use?.move ? [item.use.move] : [];
  return {
    description: item.description,
    facts: factsOf({ Kind: item.use?.kind ?? (item.berry ? "berry" : "held"), Price: item.price }),
    sections: [
      effectSection(item, describeItem, content),
      { kind: "links", title: "Teaches", items: listingsOf("moves", taught, content) },
      namesSection("Evolves", listingsOf("species", evolving, content)),
      { kind: "links", title: "Gives the form", items: listingsOf("species", forms, content) },
      namesSection("Sold in", listingsOf("places", shops, content)),
      namesSection("Found in", listingsOf("places", finds, content)),
      namesSection("Won from", listingsOf("trainers", givers, content)),
    ],
  };
}
