import { listWords, nameOf } from "@turnlog/core";
import type { BattleContent, Item } from "../content.ts";
import { isWholeNumber, parseRatio } from "../figures.ts";
import { sentence } from "./english.ts";

type Use = NonNullable<Item["use"]>;

/** What an item does from the bag. */
export function useText(use: Use, content: BattleContent): string {
  switch (use.kind) {
    case "medicine":
      return use.evolves
        ? `${medicineText(use, content)} It also makes some species evolve.`
        : medicineText(use, content);
    case "ball": {
      const bonus = parseRatio(use.bonus ?? "1");
      if (bonus >= 255) return "Catches a wild creature without fail.";
      return `Catches a wild creature${bonus === 1 ? "" : `, at ${use.bonus}× the usual rate`}.`;
    }
    case "machine":
      return `Teaches ${nameOf(content.moves, use.move ?? "")}, any number of times.`;
    case "evolution":
      return "Makes some species evolve.";
    case "key":
      return "Opens a way.";
  }
}

function medicineText(
  { heal, revive, cure = [], cure_all, pp, all_moves }: Use,
  content: BattleContent,
): string {
  const hp = (amount: string): string => {
    if (isWholeNumber(amount)) return `${amount} HP`;
    return parseRatio(amount) >= 1 ? "all HP" : `${amount} of max HP`;
  };
  const statuses = cure_all ? ["any status"] : cure.map((id) => nameOf(content.conditions, id));
  const remedies = [
    revive === undefined ? heal !== undefined && `restores ${hp(heal)}` : `revives with ${hp(revive)}`,
    statuses.length > 0 && `ends ${listWords(statuses, "or")}`,
    pp !== undefined && `restores up to ${pp} PP to ${all_moves ? "every move" : "one move"}`,
  ].flatMap((remedy) => remedy || []);
  return sentence(listWords(remedies, "and") || "it does nothing");
}
