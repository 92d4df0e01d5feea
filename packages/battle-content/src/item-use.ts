import { reference, shape, taggedBy, whole } from "@turnlog/core";
import { ratio } from "./figures.ts";
import { listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";

export const ITEM_KINDS = {
  medicine: "It is used up on a member of the party, in battle or out of it.",
  ball: "It is thrown at a wild creature, to catch it.",
  machine: "It teaches a move to any creature that can learn it, and is never used up.",
  evolution: "It is used up on a creature whose `evolves` names it.",
  key: "It opens the ways that name it, and cannot be sold.",
};

export const itemUse = shape(
  {
    kind: oneOf(ITEM_KINDS, "What kind of item it is."),
    ...optional({
      heal: ratio(
        "The HP that it restores. A whole number is itself, and `1/2` or `100%` a share of max HP.",
      ),
      cure: listOf(reference("conditions"), "The statuses that it ends."),
      cure_all: yesOrNo("It ends any status."),
      revive: ratio("It works only on the fainted, who get this much HP, written as for `heal`."),
      pp: whole(1, 99, { description: "The PP that it restores to the move that has lost the most." }),
      all_moves: yesOrNo("It restores that much PP to every move."),
      evolves: yesOrNo("On a creature that it cannot help, it works as an item of evolution."),
      bonus: ratio("Multiplies the catch rate. By default 1, and from 255 it never fails."),
      move: reference("moves", { description: "What it teaches." }),
    }),
  },
  {
    ...taggedBy("kind", {
      medicine: { allows: ["heal", "cure", "cure_all", "revive", "pp", "all_moves", "evolves"] },
      ball: { allows: ["bonus"] },
      machine: { needs: ["move"] },
      evolution: {},
      key: {},
    }),
    "x-short": "kind",
    description: "What it does from the bag, in the campaign.",
  },
);
