import type { Battle } from "@turnlog/battle";
import {
  formatOf,
  isChoosing,
  levelIn,
  rulebookOf,
  seatView,
  startBattle,
  startOf,
  type Team,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { finish, type Side, type TeamArena, type TeamPolicy } from "@turnlog/core";
import { drawChoices } from "@turnlog/search";
import { type BotName, think } from "../bots/bots.ts";
import { battleRulesOf } from "../search/battle-rules.ts";
import { samplerFor } from "./sampler.ts";

/** Far below the search bot's usual budget, at which one battle would take ten seconds. */
const SEARCH_BUDGET = 100;

export const teamArena: TeamArena<Content, Team, Battle> = {
  kind: "teams",
  table: "species",
  usualLevel: (content, format) => levelIn(formatOf(content, format)),
  policies: [
    {
      id: "quick",
      usualBattles: 10_000,
      choose: (battle, content, random) => drawChoices(battleRulesOf(rulebookOf(content)), battle, random),
    },
    playedBy("random", 10_000),
    playedBy("greedy", 10_000),
    playedBy("search", 200),
  ],
  sampler: (content, level, format) => samplerFor(rulebookOf(content), level, formatOf(content, format)),
  start({ player, opponent }, content, random, format) {
    const rules = rulebookOf(content);
    const entrants = {
      player: { trainer: "Player", team: player },
      opponent: { trainer: "Opponent", team: opponent },
    };
    return startBattle(startOf(entrants, formatOf(content, format), rules), rules, random).battle;
  },
  turnOf: ({ turn }) => turn,
};

function playedBy(bot: BotName, usualBattles: number): TeamPolicy<Content, Battle> {
  return {
    id: bot,
    usualBattles,
    choose(battle, content, random) {
      const rules = rulebookOf(content);
      const choiceOf = (seat: Side): string | undefined =>
        !isChoosing(battle[seat])
          ? undefined
          : finish(think(bot, seatView(battle, seat, rules), rules, random, SEARCH_BUDGET));
      return { player: choiceOf("player"), opponent: choiceOf("opponent") };
    },
  };
}
