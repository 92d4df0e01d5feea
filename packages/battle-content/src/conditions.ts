import { label, prose, reference, table, taggedBy, whole } from "@turnlog/core";
import * as Type from "typebox";
import { amount } from "./amount.ts";
import { holderFields, LAST_ORDER, message } from "./effects.ts";
import { range, ratio } from "./figures.ts";
import { descriptionField } from "./moves.ts";
import { listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";
import { CONDITION_KINDS } from "./words.ts";

const conditionFields = {
  description: descriptionField,
  kind: oneOf(CONDITION_KINDS, "Where it is, and what it replaces."),
  ...optional({
    immune: listOf(reference("types"), "Creatures of these types are immune to it."),
    turns: range(
      "How many turns it lasts, counting the one in which it starts. By default, until it is ended.",
    ),
    end_order: whole(0, LAST_ORDER, {
      description: "The order among the end-of-turn hooks at which its turns run out. By default, the last.",
    }),
    count: range("A number that it keeps, and that hooks can test and change. By default, 1."),
    count_from: amount("Its count starts as this amount, such as the HP of a decoy."),
    max_count: whole(1, 999, { description: "Starting it again adds 1 to its count, up to this." }),
    remembers: Type.Enum(["last-move"], {
      description: "It remembers its holder's last move, and not the move that started it.",
    }),
    removes_type: reference("types", {
      description: "Its holder does not have this type. Left with none, it has the pack's first.",
    }),
    adds_type: reference("types", { description: "Its holder has this type too." }),
    leaves_no_type: yesOrNo("With `removes_type`: its holder can be left with no type at all."),
    lingers: yesOrNo("Once it has started, it goes on working even if its holder becomes immune."),
    at_position: yesOrNo("With two a side it lies where it was started, and only on whoever stands there."),
    inescapable: yesOrNo("Its `switching` hooks hold even a creature that can always switch out."),
    frees_at_once: yesOrNo(
      "The end-of-turn hooks that it held back run in the very turn in which it runs out, from its `end_order` on.",
    ),
    keeps_priority: yesOrNo("With `repeats-move`: the move has the priority of the one that was chosen."),
    imitated: yesOrNo("A creature that transforms has it just if its model does."),
    outlasts: yesOrNo("Only another with this key can replace it."),
    catch_bonus: ratio("Multiplies the catch rate of a wild creature that has it. By default, 1.5."),
    helpful: yesOrNo("It is shown as good for its holder."),
    quiet: yesOrNo("It only keeps track of something, and players are not told of it."),
    verb: prose({
      maxLength: 60,
      description: `How descriptions say "inflict it", as in "burn" or "put {target} to sleep". They then do not explain it.`,
    }),
    adjective: label({ description: `What they call a creature that has it, as in "burned".` }),
    start_text: message("What players are told when it starts."),
    end_text: message("What players are told when it ends."),
  }),
  ...holderFields,
};

const ON_A_CREATURE = [
  "remembers",
  "removes_type",
  "adds_type",
  "leaves_no_type",
  "helpful",
  "verb",
  "adjective",
];

export const conditions = table(
  "condition",
  conditionFields,
  "Statuses, passing conditions, screens, hazards, weather and terrain.",
  taggedBy("kind", {
    status: { allows: [...ON_A_CREATURE, "catch_bonus"] },
    passing: { allows: [...ON_A_CREATURE, "inescapable", "imitated"] },
    side: { allows: ["helpful", "at_position"] },
    weather: { allows: ["outlasts"] },
    terrain: { allows: ["outlasts"] },
    field: {},
    lasting: { allows: ON_A_CREATURE },
  }),
);
