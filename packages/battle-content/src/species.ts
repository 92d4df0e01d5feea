import { image, mapOf, reference, shape, sound, table, whole } from "@turnlog/core";
import { MAX_LEVEL, roleFields, speciesFields as sharedFields } from "@turnlog/formulas";
import * as Type from "typebox";
import { ratio } from "./figures.ts";
import { listOf, optional, yesOrNo } from "./schema-parts.ts";

const evolutionFields = {
  into: reference("species", { description: "What it becomes." }),
  ...optional({
    level: whole(1, MAX_LEVEL, { description: "It must be of at least this level." }),
    item: reference("items", {
      description: "This item must be used on it. With none, it evolves on gaining a level.",
    }),
    friendship: whole(1, 255, {
      description: "Its friendship must be at least this. It grows by 5 with each level.",
    }),
    knows: reference("moves", { description: "It must know this move." }),
    gender: Type.Enum(["male", "female"], { description: "It must be of this gender." }),
  }),
};

const evolution = shape(evolutionFields, {
  "x-instead": { time: 'Turnlog has no clock. Evolve it by "level", "item", "friendship" or "knows".' },
});

const formFields = optional({
  form_of: reference("species", {
    description: "It is a form of this species, and has from it whatever it leaves out.",
  }),
  battle_only: yesOrNo(
    "It is only changed into, so no team brings it. By default, true with the next two keys.",
  ),
  mega: shape(
    optional({
      item: reference("items", { description: "The base must hold this." }),
      move: reference("moves", { description: "The base must know this." }),
    }),
    {
      "x-short": "item",
      "x-instead": {
        into: '"mega" goes on the Mega form, which is a species of its own: Mega Pup: {form_of: pup, mega: pupite}.',
      },
      description: "Its base becomes this form by Mega Evolution.",
    },
  ),
  on_terastallizing: shape(
    { from: reference("species", { description: "The species that becomes it." }) },
    { "x-short": "from", description: "Another form becomes this one on Terastallizing." },
  ),
  tera_type: reference("types", { description: "Its Tera type is always this one." }),
  needs_item: listOf(
    reference("items"),
    "It must hold one of these, which cannot be taken from it. In a team, a base that holds one is this form.",
  ),
  replaces_moves: mapOf(reference("moves"), reference("moves"), {
    description: "In a team, this form has each second move in place of the first.",
  }),
});

/** What is true of a base alone. */
const NOT_INHERITED = ["starter", "battle_only", "mega", "on_terastallizing", "meant_to_be_weak"];

const speciesFields = {
  ...sharedFields,
  ...optional({
    back_sprite: image("Its picture from behind, for the player's own side of a battle."),
    cry: sound("It is heard when the creature is sent out, and when it faints."),
  }),
  starter: roleFields.starter,
  wild: Type.Boolean({
    default: true,
    description: "It does nothing here, and lets a Pokémon pack load. A route lists its own wild creatures.",
  }),
  evolves: Type.Optional(listOf(evolution, "What it can evolve into. The first whose needs are met wins.")),
  abilities: Type.Array(reference("abilities"), {
    maxItems: 4,
    default: [],
    description: "The abilities that it may have.",
  }),
  teachable: Type.Optional(
    listOf(reference("moves"), "Moves that it can be taught, beyond its learnset.", 999),
  ),
  catch_rate: whole(1, 255, { default: 120, description: "The higher, the more easily it is caught." }),
  weight: Type.Number({ minimum: 0.1, maximum: 9999, default: 30, description: "In kilograms." }),
  genders: Type.Enum(["both", "male", "female", "none"], {
    default: "both",
    description: "The genders that it comes in.",
  }),
  ...optional({
    female_share: ratio("With both genders, the share that is female. By default, 1/2."),
    hidden_abilities: listOf(
      reference("abilities"),
      "Abilities that a team or a trainer may give it, and that it never has in the wild.",
      4,
    ),
    evolution_moves: listOf(
      reference("moves"),
      "It learns these on evolving into this species, at any level. One that is met knows them from the start.",
    ),
    friendship: whole(0, 255, { description: "The friendship that it starts with. By default, 70." }),
    flags: listOf(reference("flags"), "What kind of species or form it is, for effects to test."),
    meant_to_be_weak: yesOrNo("The arena does not blame it for being weak."),
    legacy_moves: listOf(
      reference("moves"),
      "Moves that it can no longer learn, which are legal in a format that has `legacy`.",
      999,
    ),
  }),
  ...formFields,
};

export const species = table("species", speciesFields, "The creatures.", {
  "x-inherits": { from: "form_of", except: NOT_INHERITED },
  "x-instead": {
    forms: "A form is a species of its own, as in Frost Pup: {form_of: pup, types: [ice]}.",
    egg_groups: "Turnlog has no breeding. A scene can give a creature.",
    shiny_sprite: "Turnlog has no shiny creatures. For other colours, write a form with a sprite of its own.",
    height: 'Turnlog keeps no height. Mention it in the "description".',
  },
});
