import type { Content } from "@turnlog/campaign";
import { hasCampaign } from "@turnlog/campaign";
import { finish, type Random } from "@turnlog/core";
import { campaignCommand } from "./bots/campaign-bot.ts";
import { chooseFor } from "./bots/host.ts";
import type { Command } from "./model/commands.ts";
import type { State } from "./model/state.ts";
import { isHostDue } from "./model/state.ts";

/** Plays the player's seat: in an exhibition with the same bot as the opponent has. */
export function bot(state: State, content: Content, random: Random): Command {
  if (isHostDue(state)) return { type: "wait" };
  if (state.phase === "exhibition")
    return finish(chooseFor("player", state.battle, state.bot, content, random));
  if (state.phase === "title" && !hasCampaign(content)) return { type: "request-exhibition" };
  return campaignCommand("sensible", state, content, random);
}
