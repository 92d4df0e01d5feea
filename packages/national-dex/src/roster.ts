/** Which of Showdown's species the pack has, and how they are related. */
import { Dex, type Species } from "@pkmn/sim";

/** Dynamax and Z-moves are no part of League. */
const OUT_OF_SCOPE = /-(Gmax|Eternamax|Ultra)$/;

/** Showdown changes these as a battle starts, so a team may as well bring them. */
const BROUGHT = ["Zacian-Crowned", "Zamazenta-Crowned"];

/** In the order of the National Pokédex, each base before its forms. */
export const ROSTER: readonly Species[] = [
  ...new Set(
    Dex.species
      .all()
      .filter(({ num, isNonstandard }) => num > 0 && (!isNonstandard || isNonstandard === "Past"))
      .flatMap(({ name, cosmeticFormes = [] }) => [name, ...cosmeticFormes])
      .filter((name) => !OUT_OF_SCOPE.test(name)),
  ),
]
  .map((name) => Dex.species.get(name))
  .sort((a, b) => a.num - b.num || Number(a.name !== a.baseSpecies) - Number(b.name !== b.baseSpecies));

export function isBattleOnly({ name, battleOnly }: Species): boolean {
  return battleOnly !== undefined && !BROUGHT.includes(name);
}

/** A form that is changed into in battle is a form of what changes. */
export function baseOf({ name, battleOnly, baseSpecies }: Species): Species | undefined {
  const [base = baseSpecies] = [battleOnly ?? []].flat();
  return base === name ? undefined : Dex.species.get(base);
}

const byParent = new Map<string, Species[]>();
for (const species of ROSTER.filter((each) => each.prevo && !isBattleOnly(each))) {
  const { name } = Dex.species.get(species.prevo);
  byParent.set(name, [...(byParent.get(name) ?? []), species]);
}

/** A form that differs only in looks evolves as its base does, and keeps its looks if it can. */
export function evolutionsOf({ name, baseSpecies, forme }: Species): readonly Species[] {
  const own = byParent.get(name);
  if (own || !Dex.species.get(baseSpecies).cosmeticFormes?.includes(name)) return own ?? [];
  return (byParent.get(baseSpecies) ?? []).map(
    (into) => ROSTER.find((each) => each.name === `${into.name}-${forme}`) ?? into,
  );
}
