/** The species that have been seen, and where they live. */

import { isBattleOnly, type Species } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type Campaign, canReach, hasSeen, speciesInRegion } from "@turnlog/campaign";
import { BLANK, line, listWords, nameOf, paragraph } from "@turnlog/core";
import { multiplierAgainst } from "@turnlog/formulas";
import { wayInto } from "../parts/forms.ts";
import { BACK, labelIn, type Menu, menu, opens, page } from "../parts/menus.ts";
import { typeName, typeNames } from "../parts/sight.ts";
import { evolutionFacts, evolutionLines } from "./companion-sheet.ts";
import { speciesFigure, speciesLooks } from "./companions.ts";

/** More than this many are listed by name alone. */
const MOST_IN_DETAIL = 18;

export function dexMenu(campaign: Campaign, content: Content): Menu {
  const seen = content.species.filter(({ id }) => hasSeen(campaign, id));
  const owned = seen.filter(({ id }) => campaign.owned.includes(id));
  const choices = seen.map((species, index) => {
    const where = whereIs(species, campaign, content);
    const value = owned.includes(species) ? "Owned" : "Seen";
    return opens(labelIn(seen, index), () => dexPage(species, where, content), {
      ...speciesLooks(species, content, { value }),
      detail: `${value}. ${where}`,
    });
  });
  const all = new Set([...speciesInRegion(content), ...seen.map(({ id }) => id)]);
  const question = `Seen ${seen.length} and owned ${owned.length}, of ${all.size}.`;
  const list = menu([], question, [...choices, BACK]);
  return seen.length > MOST_IN_DETAIL ? { ...list, detailed: undefined } : list;
}

/** Only places that can be reached are given away. */
function whereIs(form: Species, campaign: Campaign, content: Content): string {
  const { id, form_of: base } = form;
  const way = isBattleOnly(form) && wayInto(form, content);
  if (way && base) return `A form of ${nameOf(content.species, base)}. ${way}.`;
  const homes = content.places
    .filter(({ wild = [] }) => wild.some(({ species }) => species === id))
    .filter((place) => canReach(place.id, campaign, content))
    .map(({ name }) => name);
  if (homes.length > 0) return `Wild at ${listWords(homes, "and")}.`;
  return `First met at ${nameOf(content.places, campaign.seen[id] ?? "")}.`;
}

function dexPage(species: Species, where: string, content: Content): Menu {
  const { name, types, description = "" } = species;
  const weaknesses = content.types
    .filter(({ against }) => multiplierAgainst(against, types) > 1)
    .map(({ id }) => typeName(id, content));
  const lines = [
    line(`${name} ${typeNames(types, content).join("/")}`, "strong"),
    ...paragraph(description),
    line(where),
    ...(weaknesses.length > 0 ? [line(`Weak to ${listWords(weaknesses, "and")}.`)] : []),
    ...evolutionLines(species, content),
    BLANK,
  ];
  const facts = [
    { label: "Found", value: where },
    ...(weaknesses.length > 0 ? [{ label: "Weak to", value: listWords(weaknesses, "and") }] : []),
    ...evolutionFacts(species, content),
  ];
  return {
    ...page(lines),
    sheet: { title: name, figure: speciesFigure(species, content), text: description, facts },
  };
}
