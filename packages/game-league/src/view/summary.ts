import type { Content } from "@turnlog/campaign";
import { type Campaign, partyOf } from "@turnlog/campaign";
import { countOf, nameOf } from "@turnlog/core";
import { battleIn, campaignIn, isMatch, type State } from "../model/state.ts";
import { sightOf, standingOn } from "./parts/sight.ts";

export function summary(state: State, content: Content): string {
  const campaign = campaignIn(state);
  if (campaign) return campaignSummary(campaign, content);
  const battle = battleIn(state);
  if (battle === undefined) return "Not started";
  const { sides } = sightOf(battle, content).view;
  const turn = Math.max(1, battle.turn);
  const score = `${standingOn(sides.player)}-${standingOn(sides.opponent)}`;
  const kind = isMatch(state) ? "Match" : "Exhibition";
  if (battle.result === null) return `${kind}, turn ${turn}, ${score}`;
  const result = { player: "won", opponent: "lost", draw: "drawn" }[battle.result];
  return `${kind}, ${result} ${score} in turn ${turn}`;
}

function campaignSummary(campaign: Campaign, content: Content): string {
  const { trainer, trial, place, badges, isWon, isLost } = campaign;
  if (isLost) return `${trainer}, Nuzlocke lost at ${nameOf(content.places, place)}`;
  const levels = partyOf(campaign).map(({ build }) => build.level);
  if (levels.length === 0) return `${trainer}, choosing a starter`;
  const progress = isWon ? "game won" : countOf(badges.length, "badge");
  return `${trial ? "Trial" : trainer} at ${nameOf(content.places, place)}, ${progress}, level ${Math.max(...levels)}`;
}
