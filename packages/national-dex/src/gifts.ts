/** What is fixed about a species that can be had only from an event. */
import { Dex, type Species } from "@pkmn/sim";

type Gifts = NonNullable<ReturnType<typeof Dex.species.getLearnsetData>["eventData"]>;

function giftsOf({ baseSpecies, id }: Species): Gifts {
  const own = Dex.species.getLearnsetData(id);
  const { eventOnly, eventData = [] } = own.exists ? own : Dex.species.getLearnsetData(Dex.toID(baseSpecies));
  return eventOnly ? eventData : [];
}

export function genderAsGift(species: Species): Species["gender"] | undefined {
  const [gender, ...others] = new Set(giftsOf(species).map((gift) => gift.gender));
  return others.length === 0 ? gender : undefined;
}

/** Training can still raise them to the most, but nothing lowers them. */
export function hasFixedIvs(species: Species): boolean {
  const gifts = giftsOf(species);
  return gifts.length > 0 && gifts.every(({ ivs }) => ivs !== undefined);
}
