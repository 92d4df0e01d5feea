/** The next sensible thing to do on the road. The bots take it, and the player's first choice is made from it. */
import type { CampaignRules, Content, Place, Trainer } from "../content/content.ts";
import type { Transition } from "../walk/moves.ts";
import { type Campaign, countIn, partyOf } from "../world/campaign.ts";
import type { WorldCommand } from "../world/commands.ts";
import { asMember } from "../world/creatures.ts";
import { canReach, isVictoryOwed, wildAt, wildLevelAt } from "../world/region.ts";
import { botOf } from "../world/trainers.ts";
import { healingTown } from "../world/travel.ts";
import { keyOnSale, nextStop, type Stop } from "./road.ts";
import { hasErrands, levelOfTalk, nextMove } from "./story.ts";

/** The share of the party's strength below which it should heal before a battle. */
const FIT_FOR = { ordinary: 0.7, hard: 0.95 };
const FEW_PP = 3;

export type NextStep = Extract<
  WorldCommand,
  { type: "go" | "challenge" | "find-wild" | "buy" | "claim-victory" | "talk" | "use-item" }
>;

/** Nothing once all has been done that can be. */
export function nextStep(campaign: Campaign, rules: CampaignRules): NextStep | undefined {
  const { content } = rules;
  if (isVictoryOwed(campaign, content)) return { type: "claim-victory" };
  const stop = nextStop(campaign, content);
  const key = keyOnSale(campaign, content);
  if (key && (rules.item(key.item).data.price ?? 0) <= campaign.money)
    return goTo(key.place, campaign) ?? { type: "buy", item: key.item, count: 1 };
  const errand = errandBefore(stop, campaign, content);
  if (errand) return stepTo(errand, campaign, rules);
  if (stop === undefined) return key && training(campaign, rules);
  const { place, trainer } = stop;
  const isOnTheWay = place.kind === "town" && place.id !== campaign.place;
  const step = (trainer && !isOnTheWay ? rest(campaign, rules, trainer) : undefined) ?? goTo(place, campaign);
  return step ?? (trainer && { type: "challenge", trainer: trainer.id });
}

/** What the story needs before the road goes on. A talk comes first, unless it is a harder battle than the road's. */
export function errandBefore(
  stop: Stop | undefined,
  campaign: Campaign,
  content: Content,
): Transition | undefined {
  const move = stop === undefined || hasErrands(content) ? nextMove(campaign, content) : undefined;
  const { command } = move?.action ?? {};
  // A plan counts an item that a creature holds, but only one in the bag can be used.
  if (command?.type === "use-item" && countIn(campaign.bag, command.item) === 0) return undefined;
  if (stop === undefined) return move;
  const isDue =
    command?.type === "talk"
      ? levelOfTalk(command.person, content) <= stop.level
      : command?.type === "use-item";
  return isDue ? move : undefined;
}

function stepTo(
  { action, outcome }: Transition,
  campaign: Campaign,
  rules: CampaignRules,
): NextStep | undefined {
  const { command, place = campaign.place } = action;
  const { places } = rules.content;
  if (outcome.cost > campaign.money) return training(campaign, rules);
  if (place !== campaign.place) return { type: "go", place };
  switch (command.type) {
    case "go": {
      // A scene on arriving is played again only for one who has been away.
      const away = places.filter(({ id }) => id !== place && canReach(id, campaign, rules.content));
      const detour = away.find(({ on_arriving }) => !on_arriving) ?? away[0];
      return command.place === place ? detour && goTo(detour, campaign) : command;
    }
    case "challenge":
    case "talk":
    case "use-item":
    case "buy":
      return command;
    default:
      return undefined;
  }
}

/** A step towards a battle with the strongest wild creatures that have been found. */
export function training(campaign: Campaign, rules: CampaignRules): NextStep | undefined {
  const ground = trainingGround(campaign, rules.content);
  return ground && (rest(campaign, rules) ?? goTo(ground, campaign) ?? { type: "find-wild" });
}

export function trainingGround(campaign: Campaign, content: Content): Place | undefined {
  return content.places
    .filter((place) => campaign.visited.includes(place.id) && wildAt(place, campaign, content).length > 0)
    .sort((a, b) => wildLevelAt(b) - wildLevelAt(a))[0];
}

/** The way back to the healer, if the party is too worn for a battle with this trainer or a wild creature. */
export function rest(campaign: Campaign, rules: CampaignRules, trainer?: Trainer): NextStep | undefined {
  const town = healingTown(campaign, rules.content);
  const isHard = trainer !== undefined && botOf(trainer).bot === "search";
  const isFit = fitnessOf(campaign, rules) >= FIT_FOR[isHard ? "hard" : "ordinary"];
  return town && !isFit ? goTo(town, campaign) : undefined;
}

/** From 0 to 1. A status halves a creature's share, and so does an attack that has all but run out. */
function fitnessOf(campaign: Campaign, rules: CampaignRules): number {
  const shares = partyOf(campaign).map((companion) => {
    const { build, stats, pp, health } = asMember(companion, rules);
    const isSpent = build.moves.some((move, slot) => {
      const left = health.pp[slot] ?? 0;
      return rules.move(move).category !== "status" && left < Math.min(FEW_PP, pp[slot] ?? 0);
    });
    return (health.hp / stats.hp) * (health.status || isSpent ? 0.5 : 1);
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

function goTo({ id }: Place, campaign: Campaign): NextStep | undefined {
  return id === campaign.place ? undefined : { type: "go", place: id };
}
