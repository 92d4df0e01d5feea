/** The next sensible thing to do on the road. The bots take it, and the player's first choice is made from it. */
import type { CampaignRules, Content, Place, Trainer } from "../content/content.ts";
import { type Campaign, partyOf } from "./campaign.ts";
import type { WorldCommand } from "./commands.ts";
import { asMember } from "./creatures.ts";
import { isVictoryOwed, wildLevelAt } from "./region.ts";
import { keyOnSale, nextStop } from "./road.ts";
import { botOf } from "./trainers.ts";
import { healingTown } from "./travel.ts";

/** The share of the party's strength below which it should heal before a battle. */
const FIT_FOR = { ordinary: 0.7, hard: 0.95 };
const FEW_PP = 3;

export type NextStep = Extract<
  WorldCommand,
  { type: "go" | "challenge" | "find-wild" | "buy" | "claim-victory" }
>;

/** Nothing once all has been done that can be. */
export function nextStep(campaign: Campaign, rules: CampaignRules): NextStep | undefined {
  const { content } = rules;
  if (isVictoryOwed(campaign, content)) return { type: "claim-victory" };
  const stop = nextStop(campaign, content);
  const key = keyOnSale(campaign, content);
  if (key && (rules.item(key.item).data.price ?? 0) <= campaign.money)
    return goTo(key.place, campaign) ?? { type: "buy", item: key.item, count: 1 };
  if (stop === undefined) return key && training(campaign, rules);
  const { place, trainer } = stop;
  const isOnTheWay = place.kind === "town" && place.id !== campaign.place;
  const step = (trainer && !isOnTheWay ? rest(campaign, rules, trainer) : undefined) ?? goTo(place, campaign);
  return step ?? (trainer && { type: "challenge", trainer: trainer.id });
}

/** A step towards a battle with the strongest wild creatures that have been found. */
export function training(campaign: Campaign, rules: CampaignRules): NextStep | undefined {
  const ground = trainingGround(campaign, rules.content);
  return ground && (rest(campaign, rules) ?? goTo(ground, campaign) ?? { type: "find-wild" });
}

export function trainingGround({ visited }: Campaign, content: Content): Place | undefined {
  return content.places
    .filter(({ id, wild = [] }) => wild.length > 0 && visited.includes(id))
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
