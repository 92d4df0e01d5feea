import { type Dex, type DexListing, type DexTable, entry, factsOf, namesSection } from "@turnlog/core";
import {
  chartSection,
  growthFacts,
  learnersOf,
  learnsetSection,
  MAX_LEVEL,
  matchupsSection,
  multiplierIn,
  speciesListing,
  statsSection,
  TRIAL_LEVEL,
  typeBadge,
} from "@turnlog/formulas";
import type { Command } from "./model/commands.ts";
import type { Content, Move, Species } from "./model/content.ts";
import { trials } from "./trial.ts";
import { moveName } from "./view/move-name.ts";

export const dex: Dex<Content, Command> = {
  tables: (content) => [speciesTable(content), movesTable(content)],
};

function speciesTable(content: Content): DexTable<Command> {
  const listingOf = (species: Species): DexListing => speciesListing(species, content.types);
  return {
    id: "species",
    title: "Species",
    listings: content.species.map(listingOf),
    detailsOf(id) {
      const species = entry(content.species, id);
      const { description, evolves, starter, wild } = species;
      const earlier = content.species
        .filter((each) => each.evolves?.into === id)
        .map((each) => ({ ...listingOf(each), label: `From, at level ${each.evolves?.level}` }));
      const later = evolves
        ? [{ ...listingOf(entry(content.species, evolves.into)), label: `Into, at level ${evolves.level}` }]
        : [];
      const roles = [starter && "starter", wild && "training opponent"].filter(Boolean).join(", ");
      return {
        description,
        facts: [...factsOf({ Role: roles }), ...growthFacts(species)],
        sections: [
          statsSection(species),
          matchupsSection(species, content.types),
          { kind: "links", title: "Evolutions", items: [...earlier, ...later] },
          learnsetSection(species, (move) => moveListing(entry(content.moves, move), content)),
        ],
      };
    },
    trialOf: (starter) => ({
      usualLevel: TRIAL_LEVEL,
      maxLevel: MAX_LEVEL,
      opening: (level) => trials.opening({ starter, level }),
    }),
  };
}

function movesTable(content: Content): DexTable<Command> {
  return {
    id: "moves",
    title: "Moves",
    listings: content.moves.map((move) => moveListing(move, content)),
    detailsOf(id) {
      const { type, category, power, accuracy, priority } = entry(content.moves, id);
      const { against, category: usual } = entry(content.types, type);
      const learners = learnersOf(id, content.species).map((each) => speciesListing(each, content.types));
      return {
        facts: factsOf({
          Category: category ?? usual,
          Power: power,
          Accuracy: `${accuracy}%`,
          Priority: priority || undefined,
        }),
        sections: [
          chartSection("Damage dealt", content.types, (target) => multiplierIn(against, target.id)),
          namesSection("Learned by", learners),
        ],
      };
    },
  };
}

function moveListing({ id, type, power, accuracy }: Move, content: Content): DexListing {
  const summary = `Power ${power}, ${accuracy}% accurate`;
  return {
    table: "moves",
    id,
    name: moveName(id, content),
    badges: [typeBadge(entry(content.types, type))],
    summary,
  };
}
