/** What `if` and `unless` can ask. */
import { mapOf, reference, whole } from "@turnlog/core";
import * as Type from "typebox";
import { amount, countOfField } from "./amount.ts";
import { ratio } from "./figures.ts";
import { anyKeysOf, listOf, mapWords, oneOf, wordsOf, yesOrNo } from "./schema-parts.ts";
import {
  CATEGORIES,
  CONDITION_KINDS,
  MEASURES,
  PAST,
  REACHES,
  RELATIONS,
  SOURCE_KINDS,
  STAGED_STATS,
  STATES,
  TARGETS,
  TRAITS,
} from "./words.ts";

const MOST_LISTED = 200;

function bounds(description: string): ReturnType<typeof mapOf<Type.TString>> {
  return mapOf(Type.String({ enum: wordsOf(MEASURES) }), ratio("The bound."), { description });
}

const pastFields = mapWords(PAST, (meaning) => yesOrNo(`It ${meaning}.`));

function past(description: string): ReturnType<typeof anyKeysOf<typeof pastFields>> {
  return anyKeysOf(pastFields, { "x-shared": "past", description });
}

export const creatureTests = {
  hp_at_most: ratio("Its HP is at most this share of its max HP."),
  hp_at_least: ratio("Its HP is at least this share of its max HP."),
  at_most: bounds("Each of these measures is at most so much, as in {power: 60}."),
  at_least: bounds("Each of these measures is at least so much, as in {count: 2}."),
  count_of: countOfField,
  above: Type.Array(amount("One of the two."), {
    minItems: 2,
    maxItems: 2,
    description:
      "The first of two amounts is more than the second, before rounding, as in [{of: speed}, {of: speed, whose: other}].",
  }),
  fell_to: ratio("The amount has just taken its HP from above this share of its max HP to it or below."),
  this_turn: past("Whether each of these happened in this turn, as in {hurt: true}."),
  last_turn: past("Whether each last happened in the turn before."),
  is: listOf(oneOf(STATES), "It is all of these."),
  is_not: listOf(oneOf(STATES), "It is none of these."),
  species: listOf(reference("species"), "It is in one of these forms now."),
  family: listOf(reference("species"), "Its own species is one of these, or a form of one."),
  flagged: listOf(reference("flags"), "Its form has one of these flags. A borrowed shape does not count."),
  shape_flagged: listOf(reference("flags"), "The same, but a borrowed shape counts in place of its own."),
  nature_lowers: listOf(oneOf(STAGED_STATS), "Its nature lowers one of these stats."),
  team_has: listOf(
    reference("conditions"),
    "A foe has given one of these statuses to a creature of its team.",
  ),
  will_use_move: listOf(reference("moves"), "It has yet to move this turn, and chose one of these moves."),
  type: listOf(reference("types"), "It has one of these types."),
  shares_type: yesOrNo("It has a type in common with the other."),
  has: listOf(reference("conditions"), "One of these conditions is on it or its side."),
  during: listOf(reference("conditions"), "One of these conditions is on the field."),
  has_status: yesOrNo("It has a status."),
  ability: listOf(reference("abilities"), "It has one of these abilities, in working order."),
  item: listOf(reference("items"), "It holds one of these items.", MOST_LISTED),
  holds: Type.Enum(["nothing", "anything", "berry", "takeable"], {
    description: "What it holds. An item is takeable unless a form depends on it.",
  }),
  trait: listOf(oneOf(TRAITS), "It has one of these traits."),
  on_ground: yesOrNo("It is on the ground: not airborne, or held down."),
  gender: Type.Enum(["same", "opposite"], { description: "Its gender against the other's. Both need one." }),
  can_evolve: yesOrNo("Its species evolves."),
  can_be_replaced: yesOrNo("Its side has another creature that can fight."),
  wild: yesOrNo("It is a wild creature."),
  fainted: yesOrNo("It has no HP left."),
  raised: listOf(oneOf(STAGED_STATS), "One of these stats is at a stage above 0."),
  maxed: listOf(oneOf(STAGED_STATS), "One of these stats is at its highest stage."),
  bottomed: listOf(oneOf(STAGED_STATS), "One of these stats is at its lowest stage."),
  just_entered: yesOrNo("Short for `this_turn: {entered: true}`."),
  first_move: yesOrNo("This is its first try at a move since it came in."),
  will_use: listOf(oneOf(CATEGORIES), "It has yet to move this turn, and chose a move of such a category."),
  will_move: yesOrNo("It has yet to move this turn."),
  was_hurt: yesOrNo("Short for `this_turn: {hurt: true}`."),
  was_hit_by: listOf(oneOf(CATEGORIES), "An attack of such a category has hit it this turn."),
  last_move: listOf(reference("moves"), "Its last move since it came in is one of these."),
  last_move_flag: listOf(reference("flags"), "That move has one of these flags."),
  failed_last_turn: yesOrNo("Short for `last_turn: {failed: true}`."),
  ally_fainted: yesOrNo("Short for `last_turn: {teammate_fainted: true}`."),
  ate_berry: yesOrNo("It has eaten a berry in this battle."),
  used_item: yesOrNo("Short for `this_turn: {used_item: true}`."),
  used_other_moves: yesOrNo("It knows this move and others, and has used all the others since it came in."),
  threatens: yesOrNo("It knows an attack that is super effective on the other."),
};

export const moveTests = {
  move: listOf(reference("moves"), "The move is one of these."),
  move_type: listOf(reference("types"), "The move is of one of these types."),
  category: listOf(oneOf(CATEGORIES), "The move is of one of these categories."),
  flag: listOf(reference("flags"), "The move has one of these flags."),
  target: listOf(oneOf(TARGETS), "The move is aimed at one of these."),
  hits_stat: Type.Enum(["defense", "special_defense"], { description: "The move's defending stat." }),
  move_is: listOf(oneOf(RELATIONS), "The move is one of these."),
  reach: listOf(oneOf(REACHES), "The move is for one of these."),
  called_by: listOf(
    oneOf(SOURCE_KINDS),
    "The move was not chosen, and is used through one of these kinds of thing.",
  ),
  move_inflicts: listOf(reference("conditions"), "One of the move's effects inflicts one of these."),
  has_side_effects: yesOrNo("One of the attack's effects has a `chance`."),
  has_recoil: yesOrNo("The move has `recoil`."),
  critical: yesOrNo("The hit is critical."),
  effective: listOf(
    Type.Enum(["none", "weak", "normal", "super"]),
    "How well the move's type hits its target.",
  ),
};

export const momentTests = {
  by: listOf(oneOf(SOURCE_KINDS), "What is happening comes from one of these kinds of thing."),
  by_foe: yesOrNo("It is the foe's doing."),
  by_move: listOf(reference("moves"), "It comes from one of these moves."),
  by_berry: yesOrNo("It comes from a berry."),
  doubles: yesOrNo("The battle has two a side."),
  by_condition: listOf(reference("conditions"), "It comes from one of these conditions."),
  by_ability: listOf(reference("abilities"), "It comes from one of these abilities."),
  condition: listOf(reference("conditions"), "The condition that is starting is one of these."),
  condition_kind: listOf(oneOf(CONDITION_KINDS), "The condition that is starting is of one of these kinds."),
  stat: listOf(oneOf(STAGED_STATS), "The stat that is changing is one of these."),
  lowered: yesOrNo("That stat is falling."),
  one_in: amount("A roll of one in this many succeeds."),
};

function about(description: string): ReturnType<typeof anyKeysOf<typeof creatureTests>> {
  return anyKeysOf(creatureTests, { "x-shared": "creature-test", description });
}

export const test = anyKeysOf(
  {
    ...creatureTests,
    user: about("Tests of the move's user, or of the hook's holder."),
    foe: about("Tests of that creature's foe."),
    ally: about("Tests of its ally, which must be standing."),
    watched: about("Tests of the creature whose trigger the hook waits for."),
    any_foe: about("Tests that some standing foe passes."),
    any_other: about("Tests that some other standing creature passes."),
    ...moveTests,
    ...momentTests,
  },
  { "x-shared": "test", "x-expected": "tests with their values, as in {category: special}" },
);

export const chanceField = whole(1, 100, {
  description: "The percent chance that it happens. On an attack, this makes it a side effect.",
});

export type CreatureTest = Type.Static<ReturnType<typeof about>>;
export type Test = Type.Static<typeof test>;
