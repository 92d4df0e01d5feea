/** The moves on offer to creatures that know four. One question settles them all. */

import { rulebookOf } from "@turnlog/battle";
import type { Campaign, Companion, Content, Offer } from "@turnlog/campaign";
import { advisedSwaps, moveToForget } from "@turnlog/campaign";
import { BACK_CHOICE, commandChoice, entry, line, listWords, minor, nameOf } from "@turnlog/core";
import { does, type Extras, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import { moveFacts } from "../parts/move-details.ts";
import { typeBadges, typeName, typeNames } from "../parts/sight.ts";
import { moveEntry } from "./companion-sheet.ts";
import { companionCard, viewOfCompanion } from "./companions.ts";

const ONE_BY_ONE = "Choose moves";

/** There is none about moves that nobody asked for and that are no better, since those can be recalled. */
export function movesQuestion(campaign: Campaign, content: Content): Menu | undefined {
  const { offers, creatures, isOfferUnasked } = campaign;
  const [offer, another] = offers;
  const learner = offer && creatures[offer.creature];
  if (!offer || !learner) return undefined;
  const swaps = advisedSwaps(campaign, rulebookOf(content));
  if (swaps.length === 0 && isOfferUnasked) return undefined;
  if (another === undefined || swaps.length === 0) return learningPrompt(learner, offer.move, content);
  const advice = swaps.map(({ creature, forget, learn }) => {
    const [now, before] = [learn, forget].map((move) => moveInBrief(move, content));
    return line(`${creatures[creature]?.build.name}: ${now} in place of ${before}.`, "good");
  });
  const passed = offers.filter(
    ({ creature, move }) => !swaps.some((swap) => swap.creature === creature && swap.learn === move),
  );
  const rest = passed.length > 0 ? [line(`No better: ${named(passed, campaign, content)}.`, "quiet")] : [];
  return menu([...advice, ...rest], "Learn these moves? Party can recall any that is learned by level.", [
    commandChoice("Learn them", { type: "swap-moves", swaps }, { isDefault: true }),
    ...offerChoices(campaign, content).map((choice) => minor({ ...choice, detail: undefined })),
    minor(commandChoice("Keep the old moves", { type: "swap-moves", swaps: [] })),
  ]);
}

/** The way to go through the offers one by one, if there are any. */
export function offerChoices(campaign: Campaign, content: Content): Option[] {
  const [offer] = campaign.offers;
  const learner = offer && campaign.creatures[offer.creature];
  if (!offer || !learner) return [];
  const question = (): Menu => {
    const prompt = learningPrompt(learner, offer.move, content);
    return { ...prompt, choices: [...prompt.choices, BACK_CHOICE] };
  };
  return [opens(ONE_BY_ONE, question, { detail: `On offer: ${named(campaign.offers, campaign, content)}` })];
}

function named(offers: readonly Offer[], { creatures }: Campaign, content: Content): string {
  const names = offers.map(
    ({ creature, move }) => `${nameOf(content.moves, move)} for ${creatures[creature]?.build.name}`,
  );
  return listWords(names, "and");
}

/** `Ember (Fire, power 40)`, or `Double Kick (Fighting, power 30, 2 hits)`. */
function moveInBrief(move: string, content: Content): string {
  const { data, type, power } = rulebookOf(content).move(move);
  const facts = [typeName(type.id, content), power > 0 && `power ${power}`, data.hits && `${data.hits} hits`];
  return `${data.name} (${facts.filter(Boolean).join(", ")})`;
}

export function moveLooks(move: string, content: Content): Extras {
  const { type, pp } = entry(content.moves, move);
  return { badges: typeBadges([type], content), detail: `${pp} PP. ${moveFacts(move, content)}` };
}

/** The new move stands above the four that it could replace. An empty answer takes the bot's advice. */
function learningPrompt(companion: Companion, move: string, content: Content): Menu {
  const { build } = companion;
  const { name, level, types, stats } = viewOfCompanion(companion, content);
  const { name: newMove, type, pp } = entry(content.moves, move);
  const advice = moveToForget(build, move, rulebookOf(content));
  const status = [
    line(
      `${name} Lv ${level} ${typeNames(types, content).join("/")}, Attack ${stats?.attack}, Sp. Atk ${stats?.special_attack}`,
      "strong",
    ),
    line(`New: ${newMove} (${typeName(type, content)}), ${moveLooks(move, content).detail}`, "good"),
  ];
  const forgotten = build.moves.map((old) =>
    does(nameOf(content.moves, old), { type: "forget-move", move: old }, [ONE_BY_ONE], {
      ...moveLooks(old, content),
      ...(old === advice && { isDefault: true }),
    }),
  );
  const decline = does(
    "Keep these four",
    { type: "decline-move" },
    [ONE_BY_ONE],
    advice ? {} : { isDefault: true },
  );
  const sheet = {
    ...companionCard(companion, content),
    title: name,
    text: `Attack ${stats?.attack}, Sp. Atk ${stats?.special_attack}`,
    entries: [moveEntry(move, `New, ${pp} PP`, content)],
  };
  return {
    ...menu(status, `Which move should ${name} forget for ${newMove}?`, [...forgotten, decline]),
    sheet,
  };
}
