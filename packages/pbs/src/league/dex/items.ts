import { findEntry, toLooseId } from "@turnlog/core";
import type { Enrolled } from "../../pokemon/roster.ts";
import { approximate, EXACT, type Fidelity, type Graded, graded, missing } from "../library/fidelity.ts";
import type { Item, Library } from "../library/library.ts";
import { LEAGUE_RANGES } from "../library/limits.ts";
import { fidelityOfStandard } from "../library/shortfalls.ts";
import { textOf } from "../library/text.ts";
import type { References } from "./references.ts";

/** Ids that Essentials has since changed. */
const RENAMED = new Map([
  ["parlyzheal", "paralyze-heal"],
  ["elixer", "elixir"],
  ["maxelixer", "max-elixir"],
]);

/** By their flag, and by their number under `Type` up to v19. */
const KINDS = [
  ["ball", /^(PokeBall|SnagBall|3|4)$/i],
  ["key", /^(KeyItem|6)$/i],
  ["evolution", /^(EvolutionStone|7)$/i],
] as const;
const USED_UP_MACHINE = /^(TR|6)$/i;
/** A Mega Stone's power when it is thrown. Fling itself knows that of the standard items. */
const WHEN_FLUNG: NonNullable<Item["hooks"]>[number] = {
  when: "attacking",
  order: 20,
  if: [{ move: ["fling"] }],
  set: { power: { times: "80" } },
};

export interface ItemContext {
  readonly library: Library;
  readonly references: References;
  /** The items that some species evolves by. */
  readonly evolvers: ReadonlySet<string>;
  /** Those that some species Mega Evolves by. */
  readonly stones: ReadonlySet<string>;
}

type Use = NonNullable<Item["use"]>;

/** It holds the game's text and price, and its use from the bag. What it does when held is inherited. */
export function importItem(member: Enrolled, context: ItemContext): Graded<Item> {
  const { id, section } = member;
  const standard = findEntry(context.library.items, RENAMED.get(toLooseId(id)) ?? id);
  const text = textOf(member, standard);
  const isListed = !context.references.isInferred(context.references.items);
  const price = section.whole(
    section.value("Price"),
    "price",
    LEAGUE_RANGES.price,
    isListed ? 0 : (standard?.price ?? 0),
  );
  const { use, fidelity } = useOf(member, standard, context);
  section.close();
  const isStone = context.stones.has(id) && !standard;
  const item = {
    ...text,
    ...(price > 0 && { price }),
    ...(use && { use: withStatedHeal(use, text.description) }),
    ...(isStone && findEntry(context.library.moves, "fling") && { hooks: [WHEN_FLUNG] }),
  };
  return graded(item, fidelity, section.origin);
}

function useOf(
  { id, section }: Enrolled,
  standard: Item | undefined,
  { references, evolvers, stones }: ItemContext,
): { use: Use | undefined; fidelity: Fidelity } {
  const marks = [...section.list("Flags"), ...section.list("Type")];
  const kind = KINDS.find(([, pattern]) => marks.some(({ text }) => pattern.test(text)))?.[0];
  const isUsedUp = USED_UP_MACHINE.test(section.value("FieldUse")?.text ?? "");
  const isKept = /^(false|no|n|0)$/i.test(section.value("Consumable")?.text ?? "");
  const taught = section.value("Move");
  const move = taught && references.move(taught, section);
  const usual =
    isKept && !move && (standard?.use || evolvers.has(id))
      ? approximate("It is used up, though the game keeps it.")
      : fidelityOfStandard("items", standard?.id ?? "");
  if (evolvers.has(id)) {
    if (standard?.use?.kind === "medicine")
      return { use: { ...standard.use, evolves: true }, fidelity: usual };
    const isWhole = standard ? (standard.use?.kind ?? "evolution") === "evolution" : kind === "evolution";
    return {
      use: { kind: "evolution" },
      fidelity: isWhole ? usual : approximate("It makes a species evolve, and does nothing else."),
    };
  }
  if (move) {
    return {
      use: { kind: "machine", move: move.id },
      fidelity: isUsedUp ? approximate("It is never used up.") : EXACT,
    };
  }
  if (stones.has(id) && !standard) return { use: undefined, fidelity: EXACT };
  if (standard) return { use: standard.use, fidelity: usual };
  if (kind === "ball") return { use: { kind }, fidelity: approximate("It is a plain ball.") };
  return { use: kind && { kind }, fidelity: kind === "evolution" ? EXACT : missing("It does nothing.") };
}

/** What a potion heals is in the scripts and has changed between versions, but its description says it too. */
function withStatedHeal(use: Use, description = ""): Use {
  const [stated, another] = description.match(/\d+(?= (HP|points))/g) ?? [];
  const isFlat = /^\d+$/.test(use.heal ?? "");
  return isFlat && stated && !another && /^[1-9]\d{0,3}$/.test(stated) ? { ...use, heal: stated } : use;
}
