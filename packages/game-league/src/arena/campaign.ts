import { activeAt, fightOnly, rulebookOf, seatView } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { hasCampaign, isLeader, levelOf, startersOf, titleOf, trainersInRegion } from "@turnlog/campaign";
import type { CampaignArena } from "@turnlog/core";
import { campaignCommand, DEFEATS_BEFORE_TRAINING } from "../bots/campaign-bot.ts";
import { hardestHit } from "../bots/campaign-fight.ts";
import type { Command } from "../model/commands.ts";
import type { State } from "../model/state.ts";

/** The naive bot trains between its tries, and gets enough of them to reach the later leaders. */
const NAIVE_PATIENCE = 8;

export const campaignArena: CampaignArena<Content, State, Command> = {
  patience: { sensible: DEFEATS_BEFORE_TRAINING.sensible, naive: NAIVE_PATIENCE },
  starts: (content) => (hasCampaign(content) ? startersOf(content) : []),
  opponents(content) {
    return trainersInRegion(content)
      .map((trainer) => ({
        id: trainer.id,
        name: titleOf(trainer),
        level: levelOf(trainer),
        isBoss: isLeader(trainer, content),
      }))
      .sort((a, b) => a.level - b.level);
  },
  command: (policy, starter, state, content, random) =>
    state.phase === "choosing-starter"
      ? { type: "choose-starter", species: starter }
      : campaignCommand(policy, state, content, random),
  battleIn(state) {
    if (state.phase !== "battling") return undefined;
    const { turn, player } = state.battle;
    const levels = player.team.reduce((sum, { member }) => sum + member.build.level, 0);
    return { opponent: state.trainer, level: levels / player.team.length, turn };
  },
  tacticsIn(state, content, random) {
    if (state.phase !== "battling" || activeAt(state.battle.player).request !== "action") return undefined;
    const rules = rulebookOf(content);
    const view = seatView(state.battle, "player", rules);
    return { choices: fightOnly(view).choices, hardestHit: hardestHit(view, rules, random) };
  },
  isWon: (state) => state.phase === "exploring" && state.campaign.isWon,
};
