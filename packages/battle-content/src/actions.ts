/** What an effect can do to its subject. Actions happen in the order in which they stand here. */
import { reference, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { amount } from "./amount.ts";
import { anyKeysOf, listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";
import { CONDITION_KINDS, COPIED, MEASURES, STAGED_STATS, TYPE_SOURCES } from "./words.ts";

const condition = reference("conditions", { description: "The condition." });

const onsetFields = {
  condition,
  ...optional({
    count: whole(1, 99, { description: "Its count, in place of the usual one." }),
    count_from: amount("Its count, as an amount."),
    turns: whole(1, 99, { description: "How long it lasts, in place of the usual time." }),
    replace: yesOrNo("It takes the place of another status."),
  }),
};

function onset(description: string): Type.TObject<typeof onsetFields> {
  return shape(onsetFields, { "x-short": "condition", "x-shared": "onset", description });
}

const stat = Type.Enum(["attack", "defense", "special_attack", "special_defense", "speed"]);
const stage = whole(-12, 12);
const stages = anyKeysOf(
  {
    attack: stage,
    defense: stage,
    special_attack: stage,
    special_defense: stage,
    speed: stage,
    accuracy: stage,
    evasion: stage,
    best: whole(-12, 12, { description: "Whichever of its five stats is highest." }),
    random: whole(-12, 12, { description: "One of its five stats at random, of those that can change." }),
    another: whole(-12, 12, { description: "With `random`: a different one." }),
    any: whole(-12, 12, { description: "As `random`, but perhaps accuracy or evasion." }),
  },
  { description: "Raises or lowers stats by stages, as in {attack: 2}. `best` is its highest stat." },
);

export const actionFields = {
  consume: yesOrNo("Uses up its item, or eats its berry. If it cannot, nothing else happens."),
  inflict: onset("Starts a condition on it, its side or the field. If that fails, nothing else happens."),
  start: onset("The same as `inflict`, for where that reads badly."),
  inflict_one_of: listOf(
    shape(
      {
        condition,
        ...optional({
          chance: whole(1, 100, { description: "Its percent chance. By default, an equal share." }),
        }),
      },
      { "x-short": "condition" },
    ),
    "Inflicts at most one of these conditions, by one roll.",
  ),
  pay: amount("It loses HP, and nothing can prevent that."),
  damage: amount("It loses HP."),
  sap: amount("It loses HP, which the other gains."),
  hit_self: whole(1, 999, { description: "It hits itself with a typeless physical attack of this power." }),
  heal: amount("It regains HP."),
  share_hp: yesOrNo("It and the other each get the average of their HP."),
  stages,
  reset_stages: Type.Enum(["all", "lowered", "raised", "reversed"], {
    description: "Sets these stages back to 0, or turns each one round.",
  }),
  copy_stages: yesOrNo("It takes on the other's stages."),
  swap_stages: listOf(oneOf(STAGED_STATS), "It swaps these stages with the other."),
  cure: Type.Enum(["self", "team"], { description: "Ends its status, or those of its whole team." }),
  end: listOf(reference("conditions"), "Ends these conditions on it, its side or the field."),
  end_kind: listOf(oneOf(CONDITION_KINDS), "Ends all conditions of these kinds there."),
  add_count: shape(
    { by: whole(-99, 99), ...optional({ condition, per: oneOf(MEASURES, "It is added this many times.") }) },
    { "x-short": "by", description: "Adds to the count of this hook's condition, or of the one named." },
  ),
  set_count: whole(0, 99, { description: "Sets the count of this hook's condition." }),
  add_turns: whole(-99, 99, { description: "Makes this hook's condition last longer, or less long." }),
  set_turns: whole(1, 99, { description: "Makes it last this many turns, counting this one." }),
  lose_pp: whole(1, 99, { description: "Its last move loses this much PP." }),
  lose_item: Type.Enum(["dropped", "stolen", "eaten", "swapped", "spent", "fed"], {
    description:
      "Its item is dropped, stolen by the other, eaten by the other, swapped for the other's, used up to no effect, or used up and eaten by the other.",
  }),
  regain_item: Type.Enum(["own", "foe", "berry"], {
    description:
      "If it holds nothing, it gets the item that it or its foe last used up, or its own if that was a berry.",
  }),
  set_types: listOf(reference("types"), "It has these types until it leaves.", 3),
  set_ability: reference("abilities", { description: "It has this ability until it leaves." }),
  copy_ability: yesOrNo("It has the other's ability until it leaves."),
  swap_abilities: yesOrNo("It and the other swap abilities until they leave."),
  reveal: Type.Enum(["item", "strongest-move"], { description: "Shows this of it to the other side." }),
  use_move: reference("moves", { description: "It uses this move at once, for no PP." }),
  pick_move: shape(
    {
      from: Type.Enum(["own", "foe", "last", "any", "at-hand", "own-last", "foe-chosen", "team"], {
        description:
          "One of its own at random, the foe's last, the last that anybody used, any at random, the move at hand, its own last again, the one that the foe is about to use, or one of its teammates' at random.",
      }),
      ...optional({
        except: listOf(reference("flags"), "Moves with these flags are never picked."),
        in_full: yesOrNo("It can be kept from moving, as in its own turn."),
      }),
    },
    { "x-short": "from", description: "The same, for a move that is picked then." },
  ),
  land_move: yesOrNo("The move that this hook's condition remembers hits it now, from whoever used it."),
  cancel_move: yesOrNo("If it has yet to move this turn, it does not."),
  flee: Type.Enum(["willing", "forced"], {
    description:
      "It ends a battle with a wild creature once the move is over, in place of any `switch_out`. The willing cannot if trapped, nor the forced if a `dragged` hook blocks it.",
  }),
  switch_out: Type.Enum(["chosen", "passing", "random", "cancelled", "alone"], {
    description:
      "It is replaced once the move is over: by its trainer's choice, the same but passing on its stages and conditions, or at random. `cancelled` keeps in one that was to leave by choice. `alone` is `chosen`, but keeps all such others in, and the fainted are replaced only after it.",
  }),
  copy: listOf(oneOf(COPIED), "It takes each of these."),
  take_type: oneOf(TYPE_SOURCES, "It has only this until it leaves."),
  change_form: shape(
    optional({
      into: reference("species", { description: "The form." }),
      flag: reference("flags", { description: "The form of its own species that has this flag." }),
      back: yesOrNo("The form that it was brought in."),
      lasting: yesOrNo("It stays so on the bench, with that form's ability and max HP."),
    }),
    {
      "x-short": "into",
      description: "It has a form's types and stats until it leaves.",
    },
  ),
  unmask: yesOrNo("Its disguise falls."),
  swap_stats: listOf(stat, "It swaps these stats with the other, until each leaves."),
  share_stats: listOf(stat, "It and the other each get the average of these stats."),
  flip_stats: Type.Array(stat, {
    minItems: 2,
    maxItems: 2,
    description: "Two of its own stats change places.",
  }),
  swap_positions: yesOrNo("It changes places with its ally."),
  swap_sides: listOf(reference("conditions"), "These conditions change sides."),
  gain_pp: shape(
    { by: whole(1, 99), ...optional({ all_moves: yesOrNo("Every move regains it.") }) },
    {
      "x-short": "by",
      description: "Its first move that has run out, or else that is not full, regains PP.",
    },
  ),
  eat_again: yesOrNo("It eats the berry that it last used up, once more."),
  hurry: Type.Enum(["now", "next", "last"], {
    description: "If it has yet to move this turn, it does so: at once and against the other, next, or last.",
  }),
  revive: yesOrNo("Once the move is over, a fainted teammate of its trainer's choice gets half its max HP."),
  faint: yesOrNo("It faints."),
};

export function actionsOn(description: string): ReturnType<typeof anyKeysOf<typeof actionFields>> {
  return anyKeysOf(actionFields, { "x-shared": "actions", description });
}

export type Actions = Type.Static<ReturnType<typeof actionsOn>>;
export type Onset = NonNullable<Actions["inflict"]>;
