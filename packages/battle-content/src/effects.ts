/** An effect is tests and actions. A hook is an effect that waits for a trigger. */
import { prose, reference, shape, taggedBy, whole } from "@turnlog/core";
import type * as Type from "typebox";
import { actionFields, actionsOn } from "./actions.ts";
import { modifierFields } from "./modifiers.ts";
import { anyKeysOf, listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";
import { chanceField, test } from "./tests.ts";
import { modifiersAt, TRIGGERS } from "./triggers.ts";
import { OTHERS, TRAITS, WATCHED } from "./words.ts";

export const USUAL_ORDER = 10;
export const LAST_ORDER = 99;

export const BATTLE_PLACEHOLDERS = ["target", "user", "foe", "move"] as const;

export function message(description: string): Type.TString {
  return prose({
    maxLength: 200,
    description: `${description} It may hold {target}, {user}, {foe} and {move}.`,
  });
}

export const framingFields = {
  if: listOf(test, "It happens only if all of these tests hold. Given a list, if any item of it does.", 8),
  unless: listOf(test, "It does not happen if all of these tests hold. Given a list, if any item does.", 8),
  chance: chanceField,
  say: message("What players are told when it happens."),
  user: actionsOn(
    "Actions on the move's user, or on the hook's holder. They come after those on the subject.",
  ),
  ally: actionsOn("Actions on its ally, if one is standing."),
  foe: actionsOn("Actions on that creature's foe. They come last."),
  against: oneOf(
    OTHERS,
    "Who counts as the foe, with two a side. By default it is the other creature in what is happening, or else each foe. What happens to the subject happens once.",
  ),
};

export const effect = anyKeysOf(
  { ...framingFields, ...actionFields },
  { "x-shared": "effect", "x-expected": "actions with their values, as in {chance: 10, inflict: burn}" },
);

export const timingFields = {
  when: oneOf(TRIGGERS, "The trigger."),
  ...optional({
    watch: oneOf(
      WATCHED,
      "Whose trigger it waits for, if not its holder's. The subject is still the holder.",
    ),
    stacks: yesOrNo("If false, it runs for only one of several holders."),
    order: whole(0, LAST_ORDER, {
      description: `Hooks at one trigger run from the lowest order up, and then by Speed. By default, ${USUAL_ORDER}.`,
    }),
  }),
};

const variants = Object.entries(TRIGGERS).map(([when, rule]) => [when, { allows: modifiersAt(rule) }]);

const hook = shape(
  { ...timingFields, ...optional({ ...framingFields, ...actionFields, ...modifierFields }) },
  { "x-shared": "hook", ...taggedBy("when", Object.fromEntries(variants)) },
);

export const hooksField = listOf(hook, "What it does, and when.", 32);

/** What types, conditions, abilities and items have in common: a creature holds them. */
export const holderFields = optional({
  hooks: hooksField,
  traits: listOf(oneOf(TRAITS), "What is true of it, or of its holder, for as long as it is held."),
  immune_to: listOf(
    reference("conditions"),
    "Its holder cannot get these conditions. Those on a side or the field do nothing to it.",
  ),
  overlooks: listOf(reference("conditions"), "For its holder, the test `during` does not find these."),
  counts_as: listOf(
    reference("conditions"),
    "The tests `has` and `during` take it for these conditions too.",
  ),
  pierces: listOf(
    reference("conditions"),
    "No type is immune to these conditions when its holder inflicts them.",
  ),
});

export type Effect = Type.Static<typeof effect>;
export type Hook = Type.Static<typeof hook>;
export type HolderData = Type.Static<Type.TObject<typeof holderFields>>;
