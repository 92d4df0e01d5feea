import { type Entry, label, mapOf, optionalTable, prose, reference, shape, whole } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat, type Stat } from "@turnlog/formulas";
import * as Type from "typebox";
import { range } from "./figures.ts";
import { listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";

const MOST_NAMED = 5000;

const GIMMICKS = { terastallize: "Terastallization", mega: "Mega Evolution" };

const CLAUSES = {
  species: "No species twice, in any form.",
  item: "No held item twice.",
  nickname: "No nickname twice, and none that is another species' name.",
};

const named = optional({
  species: listOf(reference("species"), "These species. Each form is named by itself.", MOST_NAMED),
  moves: listOf(reference("moves"), "These moves.", MOST_NAMED),
  abilities: listOf(reference("abilities"), "These abilities.", MOST_NAMED),
  items: listOf(reference("items"), "These held items.", MOST_NAMED),
});

const ban = shape({
  ...named,
  reason: Type.Optional(label({ description: "Why, for the player whose team has one." })),
});

const limit = shape({
  most: whole(1, 24, { description: "How many of these a team may have in all." }),
  called: Type.Optional(label({ description: "What they are called together, in the plural." })),
  ...named,
});

const spread = (
  most: number,
  description: string,
): Type.TObject<Record<Stat, Type.TOptional<Type.TInteger>>> =>
  shape(perStat(Type.Optional(whole(0, most))), { description });

const set = shape({
  moves: Type.Array(reference("moves"), {
    minItems: 1,
    maxItems: MOVE_SLOTS,
    uniqueItems: true,
    description: "Its moves.",
  }),
  ...optional({
    level: whole(1, MAX_LEVEL, { description: "Its level, in a format that has `random_teams`." }),
    ability: reference("abilities", { description: "By default, the species' first." }),
    item: reference("items", { description: "What it holds." }),
    tera_types: listOf(reference("types"), "It gets one of these."),
    evs: spread(255, "A stat that is left out has 85."),
    ivs: spread(MAX_INDIVIDUAL_VALUE, "A stat that is left out has 31."),
  }),
});

const formatFields = optional({
  description: prose({ description: "A sentence about it." }),
  actives: whole(1, 2, { description: "How many fight at once on a side. By default, 1." }),
  picks: whole(1, 6, {
    description: "There is a team preview, after which this many are brought. 6 brings them all.",
  }),
  gimmicks: listOf(oneOf(GIMMICKS), "What each side may do once in a battle."),
  conditions: listOf(reference("conditions"), "On the field from the start, such as a sleep clause."),
  level: whole(1, MAX_LEVEL, { description: "Every creature fights at this level, whatever its own." }),
  max_level: whole(1, MAX_LEVEL, { description: "No creature may be of a higher level." }),
  pp_ups: yesOrNo("Every move that has more than 1 PP has 8/5 as many."),
  team_size: range("How many creatures a team has. By default, 1-6."),
  legal: yesOrNo(
    "Whether a team may have only what could be had in play. Left out, `team check` reports the rest, and a battle allows it.",
  ),
  legacy: yesOrNo("A species' `legacy_moves` are legal too."),
  clauses: listOf(
    oneOf(CLAUSES),
    "What a team may not have twice. Forms count as one species, and a nickname may not be another species' name.",
  ),
  bans: listOf(ban, "What no team may have."),
  limits: listOf(limit, "What a team may have only so many of."),
  random_teams: yesOrNo("It is played with random teams, whose creatures have the levels of their sets."),
  sets: mapOf(reference("species"), listOf(set, "The ways to build it."), {
    description:
      "What random teams are drawn from, by species. Without sets they are built from the learnsets.",
  }),
  sets_of: reference("formats", {
    description: "Random teams are drawn from the sets of this other format.",
  }),
});

export const formats = optionalTable(
  "format",
  formatFields,
  "The ways to battle. `singles` and `doubles` exist without being written, and an entry of that id changes them.",
);

export type FormatEntry = Entry & Type.Static<Type.TObject<typeof formatFields>>;
export type RandomSet = Type.Static<typeof set>;
export type Named = Type.Static<Type.TObject<typeof named>>;
