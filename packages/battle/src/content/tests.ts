/** What `if` and `unless` can ask. */
import { mapOf, reference, whole } from "@turnlog/core";
import * as Type from "typebox";
import { amount, countOfField } from "./amount.ts";
import { ratio } from "./figures.ts";
import {
  anyKeysOf,
  CATEGORIES,
  CONDITION_KINDS,
  listOf,
  MEASURES,
  oneOf,
  SOURCE_KINDS,
  STAGED_STATS,
  TARGETS,
  TRAITS,
  wordsOf,
  yesOrNo,
} from "./words.ts";

function bounds(description: string): Type.TRecord<"^.*$", Type.TString> {
  return mapOf(Type.String({ enum: wordsOf(MEASURES) }), ratio("The bound."), { description });
}

export const creatureTests = {
  hp_at_most: ratio("Its HP is at most this share of its max HP."),
  hp_at_least: ratio("Its HP is at least this share of its max HP."),
  at_most: bounds("Each of these measures is at most so much, as in {power: 60}."),
  at_least: bounds("Each of these measures is at least so much, as in {count: 2}."),
  count_of: countOfField,
  type: listOf(reference("types"), "It has one of these types."),
  shares_type: yesOrNo("It has a type in common with the other."),
  has: listOf(reference("conditions"), "One of these conditions is on it or its side."),
  has_status: yesOrNo("It has a status."),
  ability: listOf(reference("abilities"), "It has one of these abilities, in working order."),
  item: listOf(reference("items"), "It holds one of these items."),
  holds: Type.Enum(["nothing", "anything", "berry"], { description: "What it holds." }),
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
  just_entered: yesOrNo("It came in during this turn."),
  first_move: yesOrNo("This is its first try at a move since it came in."),
  will_use: listOf(oneOf(CATEGORIES), "It has yet to move this turn, and chose a move of such a category."),
  will_move: yesOrNo("It has yet to move this turn."),
  was_hurt: yesOrNo("It has lost HP this turn, other than as a cost."),
  was_hit_by: listOf(oneOf(CATEGORIES), "An attack of such a category has hit it this turn."),
  last_move: listOf(reference("moves"), "Its last move since it came in is one of these."),
  last_move_flag: listOf(reference("flags"), "That move has one of these flags."),
  failed_last_turn: yesOrNo("Its move failed last turn."),
  ally_fainted: yesOrNo("A creature of its side fainted last turn."),
  ate_berry: yesOrNo("It has eaten a berry in this battle."),
  used_item: yesOrNo("It has used up its item this turn."),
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
  move_is: listOf(
    Type.Enum(["remembered", "last-used", "known"]),
    "The move is the one that this condition remembers, the subject's last, or one that the subject knows.",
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
  during: listOf(reference("conditions"), "One of these conditions is on the field."),
  by: listOf(oneOf(SOURCE_KINDS), "What is happening comes from one of these kinds of thing."),
  by_foe: yesOrNo("It is the foe's doing."),
  by_move: listOf(reference("moves"), "It comes from one of these moves."),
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
