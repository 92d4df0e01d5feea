/** The flags by which the standard abilities, items and moves know a species or a form. */
import { Dex, type Species } from "@pkmn/sim";
import { idOf } from "./ids.ts";

const BY_FORM: Readonly<Record<string, readonly string[]>> = {
  "aqua-breed": ["Tauros-Paldea-Aqua"],
  "bare-faced": ["Eiscue-Noice"],
  "battle-bond": ["Greninja-Bond"],
  blade: ["Aegislash-Blade"],
  "blaze-breed": ["Tauros-Paldea-Blaze"],
  bonded: ["Greninja-Ash"],
  busted: ["Mimikyu-Busted", "Mimikyu-Busted-Totem"],
  "combat-breed": ["Tauros-Paldea-Combat"],
  commandable: ["Dondozo"],
  commander: ["Tatsugiri"],
  complete: ["Zygarde-Complete"],
  "dark-void": ["Darkrai"],
  disguised: ["Mimikyu", "Mimikyu-Totem"],
  droopy: ["Tatsugiri-Droopy"],
  earthbound: [
    "Diglett",
    "Diglett-Alola",
    "Dugtrio",
    "Dugtrio-Alola",
    "Sandygast",
    "Palossand",
    "Gengar-Mega",
  ],
  embodied: [
    "Ogerpon-Teal-Tera",
    "Ogerpon-Wellspring-Tera",
    "Ogerpon-Hearthflame-Tera",
    "Ogerpon-Cornerstone-Tera",
  ],
  "full-belly": ["Morpeko"],
  gorging: ["Cramorant-Gorging"],
  gulping: ["Cramorant-Gulping"],
  hangry: ["Morpeko-Hangry"],
  hero: ["Palafin-Hero"],
  "ice-faced": ["Eiscue"],
  meteor: ["Minior-Meteor"],
  pirouette: ["Meloetta-Pirouette"],
  "poison-puppeteer": ["Pecharunt"],
  primal: ["Kyogre-Primal", "Groudon-Primal"],
  rainy: ["Castform-Rainy"],
  school: ["Wishiwashi-School"],
  snowy: ["Castform-Snowy"],
  "stellar-form": ["Terapagos-Stellar"],
  stretchy: ["Tatsugiri-Stretchy"],
  sunny: ["Castform-Sunny"],
  sunshine: ["Cherrim-Sunshine"],
  terastal: ["Terapagos-Terastal"],
  unbound: ["Hoopa-Unbound"],
  zen: ["Darmanitan-Zen", "Darmanitan-Galar-Zen"],
};

/** Each works for every form of the species that Showdown names as its users. */
const ITEMS = [
  ...[
    "Adamant Orb",
    "Lustrous Orb",
    "Griseous Orb",
    "Soul Dew",
    "Blue Orb",
    "Red Orb",
    "Light Ball",
    "Thick Club",
  ],
  ...["Deep Sea Tooth", "Deep Sea Scale", "Metal Powder", "Quick Powder", "Leek", "Stick", "Lucky Punch"],
];

export function flagsOf({ name, baseSpecies, forme, tags }: Species): string[] {
  const isFor = (item: string): boolean =>
    Dex.items.get(item).itemUser?.some((user) => Dex.species.get(user).baseSpecies === baseSpecies) ?? false;
  const mask = /^(Wellspring|Hearthflame|Cornerstone)/.exec(baseSpecies === "Ogerpon" ? forme : "")?.[0];
  return [
    ...Object.keys(BY_FORM).filter((flag) => BY_FORM[flag]?.includes(name)),
    ...ITEMS.filter(isFor).map(idOf),
    ...(mask ? [idOf(`${mask} Mask`)] : []),
    ...(tags.includes("Paradox") ? ["paradox"] : []),
  ];
}
