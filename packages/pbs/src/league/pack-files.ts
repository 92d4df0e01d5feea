/** A game as the files of a pack that extends the library. */
import { type ContentSchema, type Entry, findEntry, memberSchema, sameJson } from "@turnlog/core";
import { league } from "@turnlog/game-league";
import { asWritten } from "@turnlog/packs";
import { ON_EVOLVING } from "../pokemon/lessons.ts";
import { type ElementType, STARTING_LEVEL } from "../pokemon/pack.ts";
import { block, type Fields, speciesFields, table } from "../pokemon/yaml-files.ts";
import { mentioning } from "./dex/mentions.ts";
import { type Species, USUAL_FRIENDSHIP } from "./dex/species.ts";
import type { ImportedGame } from "./game.ts";
import type { Graded } from "./library/fidelity.ts";
import type { Library } from "./library/library.ts";
import { MOST_EVOLUTION_MOVES } from "./library/limits.ts";
import { FIRST_BAG } from "./region/stock.ts";
import { campaignYaml, worldFilesOf } from "./world/files.ts";

type Table = "moves" | "conditions" | "abilities" | "items" | "species" | "places" | "trainers";

/** Essentials' games are balanced for more trainers than a PBS folder's order of levels can show. */
const EXPERIENCE = 1.5;

export function packFilesOf(
  game: ImportedGame,
  library: Library,
  title: string | undefined,
): Map<string, string | Uint8Array> {
  const widen = mentioning(game.moves);
  /** The library's entries whose hooks name a move that others are modelled on. */
  const widened = (name: "conditions" | "abilities" | "items", id: string): object => {
    const hooks = findEntry<Library[typeof name][number]>(library[name], id)?.hooks;
    return hooks && !sameJson(hooks, widen(hooks)) ? { hooks: widen(hooks) } : {};
  };
  const withWidened = <Each extends Entry>(
    name: "conditions" | "abilities" | "items",
    own: readonly Each[],
  ): (Each | Entry)[] => [
    ...own,
    ...library[name].flatMap(({ id, name: called }) =>
      !findEntry(own, id) && "hooks" in widened(name, id) ? { id, name: called } : [],
    ),
  ];
  const holders = (
    name: "conditions" | "abilities" | "items",
    own: readonly Graded[],
    more: readonly Entry[] = [],
    replaced: readonly string[] = [],
  ): string => {
    const entries = withWidened(name, [...own.map(({ data }) => data), ...more]);
    const fieldsOf = (entry: Entry): Fields => {
      const inherited = findEntry(own, entry.id) && findEntry<Entry>(library[name], entry.id);
      return {
        ...written(name, { ...entry, ...widened(name, entry.id) }),
        ...removals(entry, inherited, replaced),
      };
    };
    return table(name, entries, fieldsOf, ({ id }) => commentOn(findEntry(own, id)));
  };
  const moveFields = ({ data }: ImportedGame["moves"][number]): Fields => {
    const inherited = findEntry(library.moves, data.id);
    const { priority, accuracy, ...fields } = written("moves", widen(data));
    const { type, category, power, ...rest } = fields;
    return {
      description: undefined,
      ...{ type, category, power },
      accuracy: data.accuracy === 100 && (inherited?.accuracy ?? 100) === 100 ? undefined : accuracy,
      priority: data.priority === 0 && !inherited?.priority ? undefined : priority,
      ...rest,
      ...removals(data, inherited, Object.keys(inherited ?? {})),
    };
  };
  const conditions = withWidened("conditions", []);
  const inventedNote = ({ id }: Entry): string | undefined =>
    game.invented.has(id) ? "Made up, since the game has no wild creatures of these levels." : undefined;
  const roadFiles = (): [string, string][] => [
    ["places.yaml", table("places", game.places, (place) => written("places", place), inventedNote)],
    [
      "trainers.yaml",
      table("trainers", game.trainers, (trainer) => ({ title: undefined, ...written("trainers", trainer) })),
    ],
  ];
  return new Map<string, string | Uint8Array>([
    ["pack.yaml", manifestOf(game, title)],
    ["types.yaml", table("types", game.types, (type) => typeFields(type, library))],
    ["moves.yaml", table("moves", game.moves, moveFields, commentOn)],
    ...(conditions.length > 0 ? [["conditions.yaml", holders("conditions", [])] as const] : []),
    ["abilities.yaml", holders("abilities", game.abilities)],
    ["items.yaml", holders("items", game.items, game.standIns, ["price"])],
    ["species.yaml", table("species", game.species, (each) => formOrSpeciesFields(each, game))],
    ...(game.world
      ? [...worldFilesOf({ ...game.world, places: [...game.places] }), ...game.world.mediaFiles]
      : roadFiles()),
    ...[...game.sprites].map(([id, bytes]) => [spritePath(id), bytes] as const),
  ]);
}

function manifestOf({ final, library, world }: ImportedGame, title: string | undefined): string {
  const campaign = {
    starting_level: STARTING_LEVEL,
    final: final.id,
    experience: EXPERIENCE,
    money: 3000,
    bag: FIRST_BAG,
    story: title === undefined ? undefined : { banner: title },
  };
  const own = world && {
    ...campaign,
    start: world.places[0]?.id,
    starting_level: world.starters?.level ?? STARTING_LEVEL,
    money: world.money ?? campaign.money,
    battle_music: world.battleMusic,
    on_start: world.onStart.length > 0 ? world.onStart : undefined,
  };
  return [
    "description: Imported from Pokémon Essentials.",
    "game: league",
    `extends: [${library}]`,
    "",
    ...(own
      ? ["# The import chose the final trainer, the experience and the bag.", campaignYaml(own)]
      : [
          "# The import chose what follows, laid out places.yaml, and marked the starters in species.yaml.",
          block("campaign", campaign),
        ]),
  ].join("\n");
}

function spritePath(id: string): string {
  return `sprites/${id}.png`;
}

function commentOn(entry: Graded | undefined): string | undefined {
  return entry?.how && `${entry.grade.toUpperCase()}: ${entry.how}`;
}

/** `null` for each of these keys that the entry would inherit, and must not. */
function removals(entry: object, inherited: object | undefined, keys: readonly string[]): Fields {
  return Object.fromEntries(
    keys.flatMap((key) => (inherited && key in inherited && !(key in entry) ? [[key, null]] : [])),
  );
}

function typeFields({ id, category, against }: ElementType, { types }: Library): Fields {
  const inherited = findEntry(types, id);
  // A map merges with the one that it overrides, so the pairs that the game has made neutral must say so.
  const chart = new Map([
    ...Object.keys(inherited?.against ?? {}).map((other) => [other, 1] as const),
    ...against,
  ]);
  const reachesAll = inherited?.needs_ground && ![...against.values()].includes(0);
  return {
    category,
    against: chart.size > 0 ? chart : undefined,
    needs_ground: reachesAll ? null : undefined,
  };
}

/** A form is written as what it does not share with its base. */
function formOrSpeciesFields(species: Species, game: ImportedGame): Fields {
  const { form } = species;
  const fields = leagueFields(species, game);
  const base = form && findEntry(game.species, form.of);
  if (!form || !base) return fields;
  const { sprite, starter, ...inherited } = leagueFields(base, game);
  // Effort is inherited stat by stat.
  const effort = new Map([
    ...[...base.effortPoints.keys()].map((stat) => [stat, 0] as const),
    ...species.effortPoints,
  ]);
  const differing = Object.entries(inherited).flatMap(([key, value]) =>
    block(key, { value }) === block(key, { value: fields[key] })
      ? []
      : [[key, key === "effort_points" ? effort : (fields[key] ?? null)]],
  );
  return {
    form_of: base.id,
    mega: form.mega?.item ?? form.mega,
    needs_item: form.needsItem,
    battle_only: (form.isBattleOnly && !form.mega) || undefined,
    sprite: fields.sprite,
    starter: fields.starter,
    ...Object.fromEntries(differing),
  };
}

function leagueFields(species: Species, { sprites, starters, world }: ImportedGame): Fields {
  const { id, abilities, teachable, evolves, genders, lessons, friendship } = species;
  const onEvolving = lessons.filter(({ level }) => level === ON_EVOLVING).map(({ move }) => move.id);
  const some = <Item>(list: readonly Item[]): readonly Item[] | undefined =>
    list.length > 0 ? list : undefined;
  return {
    description: undefined,
    sprite: sprites.has(id) ? spritePath(id) : undefined,
    back_sprite: world?.backSprites.get(id),
    ...speciesFields({ ...species, lessons: lessons.filter(({ level }) => level !== ON_EVOLVING) }),
    evolution_moves: some(onEvolving.slice(-MOST_EVOLUTION_MOVES)),
    evolves: some(evolves),
    abilities: some(abilities),
    hidden_abilities: some(species.hiddenAbilities),
    catch_rate: species.catchRate,
    weight: species.weight,
    genders: genders === "both" ? undefined : genders,
    female_share: species.femaleShare,
    friendship: friendship === USUAL_FRIENDSHIP ? undefined : friendship,
    starter: starters.includes(species) || undefined,
    flags: some(species.flags),
    teachable: some(teachable),
  };
}

/** An entry's keys in the schema's order, each in its shortest form. */
function written(name: Table, entry: unknown): Fields {
  const content: ContentSchema = league.schemas.content;
  const fields = asWritten(entry, memberSchema(content, name)?.items ?? {});
  const pairs: [string, unknown][] = fields instanceof Map ? [...fields] : [];
  return Object.fromEntries(
    pairs
      .filter(([key]) => key !== "id")
      .map(([key, value]) => [
        key,
        /^(name|description|title|after)$/.test(key) ? value : shortened(value, true),
      ]),
  );
}

/** Numbers without quotes, and inside an effect no brackets round a list of one. */
function shortened(value: unknown, isOutermost = false): unknown {
  if (typeof value === "string")
    return String(Number(value)) === value && Number.isFinite(Number(value)) ? Number(value) : value;
  if (value instanceof Map)
    return new Map([...value].map(([key, inner]) => [shortened(key), shortened(inner)]));
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => shortened(item));
  return items.length === 1 && !isOutermost ? items[0] : items;
}
