/** A format's bans are found by asking Showdown's validator about each entry. */
import { Dex, type PokemonSet, type Species, type TeamValidator } from "@pkmn/sim";
import { idOf } from "./ids.ts";
import type { Library } from "./library.ts";
import { ROSTER } from "./roster.ts";
import { some } from "./species.ts";
import type { Mapping } from "./yaml.ts";

const NO_STATS = { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 };
const PLAIN_SET = {
  item: "",
  ability: "",
  moves: [],
  nature: "",
  gender: "",
  evs: NO_STATS,
  ivs: NO_STATS,
  level: 100,
};

interface Fact {
  readonly name: string;
  readonly isNonstandard?: string | null | undefined;
}

export function bansOf(validator: TeamValidator, library: Library): Mapping[] {
  const refuses = (
    { name }: Species,
    parts: Partial<PokemonSet>,
    banOf: (set: PokemonSet) => string | null,
  ): boolean => {
    const set = { ...PLAIN_SET, name, species: name, ...parts };
    return banOf(set) !== null || breaksClause(validator, set);
  };
  const species = ROSTER.filter((each) =>
    refuses(each, {}, (set) => validator.checkSpecies(set, each, each, {})),
  );
  const usual = Dex.species.get("Pikachu");
  const moves = Dex.moves
    .all()
    .filter(({ name }) => library.has("moves", name))
    .filter((move) => refuses(usual, { moves: [move.id] }, (set) => validator.checkMove(set, move, {})));
  const items = Dex.items
    .all()
    .filter(({ name }) => library.has("items", name))
    .filter((item) => refuses(usual, { item: item.name }, (set) => validator.checkItem(set, item, {})));
  // Showdown takes a Greninja with this ability for a form of its own.
  const abilities = Dex.abilities
    .all()
    .filter(({ name }) => library.has("abilities", name))
    .filter(
      (ability) =>
        refuses(usual, {}, (set) => validator.checkAbility(set, ability, {})) ||
        (ability.name === "Battle Bond" && species.some(({ name }) => name === "Greninja-Bond")),
    );
  const group = (isWanted: (fact: Fact) => boolean): Mapping => {
    const names = (facts: readonly Fact[]): string[] => facts.filter(isWanted).map(({ name }) => name);
    return {
      species: some(names(species).map(idOf)),
      moves: some(library.findAll("moves", names(moves))),
      abilities: some(library.findAll("abilities", names(abilities))),
      items: some(library.findAll("items", names(items))),
    };
  };
  const isGone = ({ isNonstandard }: Fact): boolean =>
    Boolean(isNonstandard) && !validator.ruleTable.has("+pokemontag:past");
  const gone = group(isGone);
  const hasGone = Object.values(gone).some(Boolean);
  return [
    group((fact) => !isGone(fact)),
    ...(hasGone ? [{ reason: "it is not in generation 9", ...gone }] : []),
  ];
}

/** Whether a clause, such as that against sleep moves, refuses the set. */
function breaksClause(validator: TeamValidator, set: PokemonSet): boolean {
  const { format, ruleTable } = validator;
  return [...ruleTable.keys()]
    .filter((rule) => /^\w/.test(rule))
    .some((rule) => Dex.formats.get(rule).onValidateSet?.call(validator, set, format, {}, {})?.length);
}
