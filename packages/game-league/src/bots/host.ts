/** What the host of a League game does: it draws random teams, and plays the opponent. */

import type { Battle, Team } from "@turnlog/battle";
import { formatOf, randomTeamIn, rulebookOf, seatView, USUAL_FORMAT } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { botOf } from "@turnlog/campaign";
import { entry, type Host, type Random, type Side, type Thinking } from "@turnlog/core";
import type { Command, CommandNamed } from "../model/commands.ts";
import { isHostDue, type State } from "../model/state.ts";
import { BOTS, type BotName, think, USUAL_BOT } from "./bots.ts";

/** Plays a battle that is started from the title. Examples and the tests of every game play those by the dozen. */
const QUICK_BOT: BotName = "greedy";
const WILD = { bot: "random", budget: 0 } as const;

export const host: Host<Content, State, Command> = {
  isDue: isHostDue,
  *think(state, content, random) {
    if (state.phase === "exhibition")
      return yield* chooseFor("opponent", state.battle, state.bot, content, random);
    if (state.phase === "battling") {
      const { bot, budget } = state.trainer === null ? WILD : botOf(entry(content.trainers, state.trainer));
      return yield* chooseFor("opponent", state.battle, bot, content, random, budget);
    }
    const team = (): Team => randomTeamIn(formatOf(content), rulebookOf(content), random);
    return exhibition({ player: team(), opponent: team() }, QUICK_BOT);
  },
  owns: (command) =>
    ["start-exhibition", "start-match", "deal-match", "forfeit"].includes(command.type) ||
    (command.type === "choose" && command.side === "opponent"),
};

export function exhibition(
  teams: Readonly<Record<Side, Team>>,
  bot: string,
  format = USUAL_FORMAT,
): CommandNamed<"start-exhibition"> {
  return {
    type: "start-exhibition",
    player: { trainer: "Player", team: [...teams.player] },
    opponent: { trainer: "Opponent", team: [...teams.opponent] },
    bot,
    ...(format !== USUAL_FORMAT && { format }),
  };
}

export function* chooseFor(
  side: Side,
  battle: Battle,
  bot: string | null,
  content: Content,
  random: Random,
  budget?: number,
): Thinking<Command> {
  return { type: "choose", side, choice: yield* choiceOfBot(bot, side, battle, content, random, budget) };
}

/** A bot that this version does not have is stood in for by the usual one. */
export function choiceOfBot(
  bot: string | null,
  side: Side,
  battle: Battle,
  content: Content,
  random: Random,
  budget?: number,
): Thinking<string> {
  const rules = rulebookOf(content);
  const known = BOTS.find((name) => name === bot) ?? USUAL_BOT;
  return think(known, seatView(battle, side, rules), rules, random, budget);
}
