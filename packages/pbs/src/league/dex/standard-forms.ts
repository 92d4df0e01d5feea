/** What Essentials' scripts know of particular species, and league-core learns from their flags. */

interface StandardForm {
  readonly flag: string;
  readonly isBattleOnly?: true;
  /** The number of the form that changes into it, if that is not 0. */
  readonly from?: number;
}

const inBattle = (flag: string, from?: number): StandardForm => ({ flag, isBattleOnly: true, from });

export const STANDARD_FORMS: ReadonlyMap<string, StandardForm> = new Map(
  Object.entries({
    AEGISLASH_1: inBattle("blade"),
    CASTFORM_1: inBattle("sunny"),
    CASTFORM_2: inBattle("rainy"),
    CASTFORM_3: inBattle("snowy"),
    CHERRIM_1: inBattle("sunshine"),
    CRAMORANT_1: inBattle("gulping"),
    CRAMORANT_2: inBattle("gorging"),
    DARMANITAN_1: inBattle("zen"),
    DARMANITAN_3: inBattle("zen", 2),
    EISCUE: { flag: "ice-faced" },
    EISCUE_1: inBattle("bare-faced"),
    GRENINJA_1: { flag: "battle-bond" },
    GRENINJA_2: inBattle("bonded", 1),
    GROUDON_1: inBattle("primal"),
    HOOPA_1: { flag: "unbound" },
    KYOGRE_1: inBattle("primal"),
    MELOETTA_1: inBattle("pirouette"),
    MIMIKYU: { flag: "disguised" },
    MIMIKYU_1: inBattle("busted"),
    MINIOR: { flag: "meteor" },
    MINIOR_7: { flag: "core" },
    MORPEKO: { flag: "full-belly" },
    MORPEKO_1: inBattle("hangry"),
    OGERPON_1: { flag: "wellspring-mask" },
    OGERPON_2: { flag: "hearthflame-mask" },
    OGERPON_3: { flag: "cornerstone-mask" },
    PALAFIN_1: inBattle("hero"),
    TATSUGIRI_1: { flag: "droopy" },
    TATSUGIRI_2: { flag: "stretchy" },
    TAUROS_1: { flag: "combat-breed" },
    TAUROS_2: { flag: "blaze-breed" },
    TAUROS_3: { flag: "aqua-breed" },
    TERAPAGOS_1: inBattle("terastal"),
    WISHIWASHI_1: inBattle("school"),
    ZYGARDE_2: inBattle("complete"),
    ZYGARDE_3: inBattle("complete", 1),
  }),
);

/** The flags that every form of these species has. */
const IN_ANY_FORM: Readonly<Record<string, string>> = {
  "adamant-orb": "DIALGA",
  "blue-orb": "KYOGRE",
  commandable: "DONDOZO",
  commander: "TATSUGIRI",
  "dark-void": "DARKRAI",
  "deep-sea-scale": "CLAMPERL",
  "deep-sea-tooth": "CLAMPERL",
  earthbound: "DIGLETT DUGTRIO SANDYGAST PALOSSAND",
  "griseous-orb": "GIRATINA",
  leek: "FARFETCHD SIRFETCHD",
  "light-ball": "PIKACHU",
  "lucky-punch": "CHANSEY",
  "lustrous-orb": "PALKIA",
  "metal-powder": "DITTO",
  "poison-puppeteer": "PECHARUNT",
  "quick-powder": "DITTO",
  "red-orb": "GROUDON",
  "soul-dew": "LATIAS LATIOS",
  stick: "FARFETCHD",
  "thick-club": "CUBONE MAROWAK",
};

/** By the source's ids of a species, and of it or one of its forms. */
export function standardFlagsOf(species: string, form: string): string[] {
  const shared = Object.entries(IN_ANY_FORM).filter(([, ids]) => ids.split(" ").includes(species));
  return shared.map(([flag]) => flag).concat(STANDARD_FORMS.get(form)?.flag ?? []);
}

const PLATES =
  "FIST SKY TOXIC EARTH STONE INSECT SPOOKY IRON - FLAME SPLASH MEADOW ZAP MIND ICICLE DRACO DREAD PIXIE";
const MEMORIES =
  "FIGHTING FLYING POISON GROUND ROCK BUG GHOST STEEL - FIRE WATER GRASS ELECTRIC PSYCHIC ICE DRAGON DARK FAIRY";

/** The source's ids of the items that give a species its forms, from the first up. */
const FORM_ITEMS: ReadonlyMap<string, readonly string[]> = new Map([
  ["ARCEUS", PLATES.split(" ").map((kind) => `${kind}PLATE`)],
  ["GENESECT", ["SHOCKDRIVE", "BURNDRIVE", "CHILLDRIVE", "DOUSEDRIVE"]],
  ["GIRATINA", ["GRISEOUSORB"]],
  ["SILVALLY", MEMORIES.split(" ").map((kind) => `${kind}MEMORY`)],
  ["ZACIAN", ["RUSTEDSWORD"]],
  ["ZAMAZENTA", ["RUSTEDSHIELD"]],
]);

export function standardItemOf(species: string, number: number): string | undefined {
  return FORM_ITEMS.get(species)?.[number - 1];
}
