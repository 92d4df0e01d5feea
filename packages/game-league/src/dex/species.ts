import { isBattleOnly, rootOf, type Species, teamSpeciesOf } from "@turnlog/battle-content";
import { type Content, membersOf } from "@turnlog/campaign";
import { type DexDetails, type DexLink, entry, factsOf, nameOf, namesSection } from "@turnlog/core";
import { growthFacts, learnsetSection, matchupsSection, statsSection } from "@turnlog/formulas";
import { wayInto } from "../view/parts/forms.ts";
import { listingOf, listingsOf } from "./listings.ts";
import { encountersIn } from "./region.ts";

type Evolution = NonNullable<Species["evolves"]>[number];

export function speciesDetails(id: string, content: Content): DexDetails {
  const species = entry(content.species, id);
  const places = content.places.flatMap((place) =>
    encountersIn(place, content)
      .filter((encounter) => encounter.species === id)
      .map(({ label, summary }) => ({ ...listingOf("places", place.id, content), label, summary })),
  );
  const trainers = content.trainers.filter((each) => membersOf(each).some((member) => member.species === id));
  const { female_share: share } = species;
  return {
    description: species.description,
    facts: [
      ...factsOf({
        Role: species.starter ? "starter" : undefined,
        "Form of": species.form_of && nameOf(content.species, species.form_of),
        Reached: wayInto(species, content),
        Weight: `${species.weight} kg`,
        Genders: species.genders === "both" && share ? `both, ${share} female` : species.genders,
        Friendship: species.friendship,
        "Catch rate": species.catch_rate,
      }),
      ...growthFacts(species),
    ],
    sections: [
      statsSection(species),
      matchupsSection(species, content.types),
      { kind: "links", title: "Abilities", items: listingsOf("abilities", species.abilities, content) },
      {
        kind: "links",
        title: "Hidden abilities",
        items: listingsOf("abilities", species.hidden_abilities, content),
      },
      { kind: "links", title: "Evolutions", items: evolutionsOf(species, content) },
      { kind: "links", title: "Forms", items: formsOf(species, content) },
      { kind: "links", title: "Places", items: places },
      {
        kind: "links",
        title: "Learns on evolving",
        items: listingsOf("moves", species.evolution_moves, content),
      },
      learnsetSection(species, (move) => listingOf("moves", move, content)),
      namesSection("Can be taught", listingsOf("moves", species.teachable, content)),
      namesSection("Trainers who have it", listingsOf("trainers", trainers, content)),
    ],
  };
}

/** Its base and all other forms of that. */
function formsOf(species: Species, content: Content): DexLink[] {
  const root = rootOf(species, content);
  return content.species
    .filter((other) => other !== species && rootOf(other, content) === root)
    .map((form) => {
      const listing = listingOf("species", form.id, content);
      const label = form === root ? "Base" : isBattleOnly(form) ? "In battle" : "Form";
      return { ...listing, label, summary: wayInto(form, content) ?? listing.summary };
    });
}

function evolutionsOf(species: Species, content: Content): DexLink[] {
  const { id, evolves = [] } = species;
  if (isBattleOnly(species)) return [];
  const link = (other: string, label: string, way: Evolution): DexLink => ({
    ...listingOf("species", other, content),
    label,
    summary: needsOf(way, content),
  });
  const earlier = teamSpeciesOf(content).flatMap((parent) =>
    (parent.evolves ?? []).filter(({ into }) => into === id).map((way) => link(parent.id, "From", way)),
  );
  return [...earlier, ...evolves.map((way) => link(way.into, "Into", way))];
}

function needsOf({ level, item, friendship, knows, gender }: Evolution, content: Content): string {
  const occasion = item ? `With ${nameOf(content.items, item)}` : "On gaining a level";
  const needs = [
    level && !item ? `At level ${level}` : occasion,
    level && item && `from level ${level}`,
    friendship && `with a friendship of ${friendship}`,
    knows && `knowing ${nameOf(content.moves, knows)}`,
    gender && `if ${gender}`,
  ];
  return needs.filter(Boolean).join(", ");
}
