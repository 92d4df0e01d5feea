/** Bots that play a whole campaign. They keep nothing in mind, so they can take over any save at any question. */

import { rulebookOf, seatView } from "@turnlog/battle";
import { parseRange } from "@turnlog/battle-content";
import type { CampaignRules, Content, WorldCommand } from "@turnlog/campaign";
import {
  bestReplies,
  betterParty,
  type Campaign,
  canCatchAt,
  canTrackAt,
  countIn,
  hasBall,
  hasSeen,
  improveParty,
  isWanted,
  moveToForget,
  nextStep,
  nextStop,
  peopleAt,
  placeOf,
  rest,
  shop,
  startersOf,
  training,
  wildAt,
} from "@turnlog/campaign";
import { type CampaignPolicy, entry, type Random } from "@turnlog/core";
import type { Command } from "../model/commands.ts";
import type { State } from "../model/state.ts";
import { hardestHit, sensibleChoice } from "./campaign-fight.ts";

/**
 * `sensible` catches a team, shops, and thinks against leaders. `naive` never catches, switches or uses an item,
 * and always hits hardest. Both heal, fight each trainer once, and train only when they keep losing.
 */
export const DEFEATS_BEFORE_TRAINING: Readonly<Record<CampaignPolicy, number>> = { sensible: 5, naive: 2 };

const BOT_NAME = "Robin";
/** Wild battles that it will start for the sake of a catch: at one place, and in all. */
const HUNTS = { atOnePlace: 3, atFirst: 4, perTrainer: 0.35 };
/** Wild battles before the next try, for each defeat by one trainer once it has begun to train. */
const TRAINING = { perDefeat: 3, most: 15 };

/** The player's next command in a campaign, or at the title of a pack that has one. The host must not be due. */
export function campaignCommand(
  policy: CampaignPolicy,
  state: State,
  content: Content,
  random: Random,
): Command {
  const rules = rulebookOf(content);
  if (state.phase === "choosing-starter")
    return { type: "choose-starter", species: random.pick(startersOf(content)).id };
  if (state.phase === "exploring" && state.campaign.scene)
    return random.pick(bestReplies(state.campaign, content));
  if (state.phase === "exploring")
    return answer(state.campaign, rules) ?? explore(policy, state.campaign, rules);
  if (state.phase !== "battling") return { type: "name-trainer", name: BOT_NAME };
  const view = seatView(state.battle, "player", rules);
  const trainer = state.trainer === null ? undefined : entry(content.trainers, state.trainer);
  const choice =
    policy === "naive"
      ? hardestHit(view, rules, random)
      : sensibleChoice(view, trainer, state.campaign, rules, random);
  return { type: "choose", side: "player", choice };
}

function answer(
  { naming, offers: [offer], creatures }: Campaign,
  rules: CampaignRules,
): WorldCommand | undefined {
  if (naming !== null) return { type: "name-creature", name: "" };
  const learner = offer && creatures[offer.creature];
  if (!offer || !learner) return undefined;
  const move = moveToForget(learner.build, offer.move, rules);
  return move === undefined ? { type: "decline-move" } : { type: "forget-move", move };
}

function explore(policy: CampaignPolicy, campaign: Campaign, rules: CampaignRules): WorldCommand {
  const { content } = rules;
  const trainer = nextStop(campaign, content)?.trainer;
  const party = policy === "sensible" ? betterParty(campaign, trainer, rules) : undefined;
  if (party) return { type: "arrange-party", party };
  const errand =
    policy === "sensible"
      ? (greeting(campaign, content) ??
        improveParty(campaign, rules) ??
        shop(campaign, rules) ??
        hunt(campaign, rules))
      : undefined;
  // One who is fought in a scene is no stop on the road.
  const hurdles = [trainer?.id, campaign.lastLostTo].flatMap((id) =>
    id && !campaign.beaten.includes(id) ? id : [],
  );
  const defeats = Math.max(0, ...hurdles.map((id) => countIn(campaign.defeats, id)));
  const lessons = TRAINING.perDefeat * (1 + defeats - DEFEATS_BEFORE_TRAINING[policy]);
  const mustTrain = campaign.encountersSinceDefeat < Math.min(TRAINING.most, lessons);
  // With nothing left to do and nothing to train against, it marks time.
  return (
    errand ??
    (mustTrain ? training(campaign, rules) : undefined) ??
    nextStep(campaign, rules) ??
    training(campaign, rules) ?? { type: "arrange-party", party: [...campaign.party] }
  );
}

/** It talks to everybody once, and after that only to those whom the story needs. */
function greeting(campaign: Campaign, content: Content): WorldCommand | undefined {
  const stranger = peopleAt(placeOf(campaign, content), campaign, content).find(
    ({ id }) => !campaign.met.includes(id),
  );
  return stranger && { type: "talk", person: stranger.id };
}

function hunt(campaign: Campaign, rules: CampaignRules): WorldCommand | undefined {
  const { encounters, beaten } = campaign;
  const place = placeOf(campaign, rules.content);
  const { id } = place;
  const wild = canCatchAt(id, campaign) ? wildAt(place, campaign, rules.content) : [];
  const inAll = Object.values(encounters).reduce((sum, count) => sum + count, 0);
  const hasPatience =
    countIn(encounters, id) < HUNTS.atOnePlace && inAll < HUNTS.atFirst + HUNTS.perTrainer * beaten.length;
  // It does not go back to heal for a hunt, since it would not remember to return.
  if (!hasPatience || !hasBall(campaign, rules.content) || rest(campaign, rules)) return undefined;
  const wanted = wild.filter(({ species, level }) =>
    isWanted(species, parseRange(level).least, campaign, rules),
  );
  const known = wanted.find(({ species }) => hasSeen(campaign, species));
  if (known && canTrackAt(id, campaign)) return { type: "find-wild", species: known.species };
  return wanted.length > 0 ? { type: "find-wild" } : undefined;
}
