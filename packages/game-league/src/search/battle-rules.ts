/** League's battles as core's capability, which is all that search and the tools built on it know of them. */

import type { Battle, SeatView, SideState } from "@turnlog/battle";
import {
  choicesOf,
  decideChoices,
  fightOnly,
  greedyChoice,
  isChoosing,
  isDoubles,
  rulebookOf,
  seatView,
  UNLUCKY,
} from "@turnlog/battle";
import type { CampaignRules, Content } from "@turnlog/campaign";
import type { BattleRules, Battles, Side } from "@turnlog/core";
import { Judge } from "../judge/judge.ts";
import { plainness } from "../judge/plainness.ts";
import { battleIn, type State } from "../model/state.ts";
import { choiceLabel } from "../view/battle/choice-label.ts";
import { incidentsIn } from "../view/battle/incidents.ts";
import { sampleBattle } from "./sample.ts";

const NOT_JUDGED =
  "A wild battle is not judged, since you may have been out to catch, to train or to get away.";

export function winnerOf({ result }: Battle): Side | null | undefined {
  return result === null ? undefined : result === "draw" ? null : result;
}

export function battleRulesOf(rules: CampaignRules): BattleRules<Battle, SeatView> {
  const judge = new Judge(rules);
  return {
    choices: (battle, seat) => choicesOf(battle, seat, rules),
    resolve: (battle, chosen, random) => decideChoices(battle, chosen, rules, random),
    isHalfChosen: ({ player, opponent }) => isHalfChosen(player) || isHalfChosen(opponent),
    winner: winnerOf,
    view: (battle, seat) => seatView(battle, seat, rules),
    sample: (view, random) => sampleBattle(view, rules, random),
    policy: (battle, seat) => judge.policy(battle, seat),
    hardestHit: (battle, seat) =>
      // The judge sees one foe at a time, and so would miss what an attack on both is worth.
      isDoubles(battle) && isChoosing(battle[seat])
        ? greedyChoice(fightOnly(seatView(battle, seat, rules)), rules, UNLUCKY)
        : judge.hardestHit(battle, seat),
    plainness: (view) => plainness(view, rules),
    winChance: (battle) => judge.winChance(battle),
    lead: ({ player, opponent }) => healthOf(player) - healthOf(opponent),
    label: (battle, seat, choice) => choiceLabel(choice, battle, seat, rules),
    incidents: (battle, events, seat) => incidentsIn(battle, events, seat, rules),
    whyUnjudged: ({ opponent }) => (opponent.isWild ? NOT_JUDGED : undefined),
  };
}

/** From 0 to 1. A creature counts for a third while it stands at all. */
function healthOf({ team, order }: SideState): number {
  let health = 0;
  for (const index of order) {
    const creature = team[index];
    if (creature?.hp) health += (1 + (2 * creature.hp) / creature.member.stats.hp) / 3;
  }
  return order.length > 0 ? health / order.length : 1;
}

function isHalfChosen(side: SideState): boolean {
  if (side.picksLeft > 0) return side.order.length > 0;
  const [first, second] = side.actives;
  return (
    second !== undefined &&
    second.request !== null &&
    first?.chosen !== null &&
    first?.request === null &&
    (second.request === "action" || first.pause !== null)
  );
}

export const battles: Battles<Content, State, Battle> = {
  rulesOf: (content) => battleRulesOf(rulebookOf(content)),
  positionIn: battleIn,
};
