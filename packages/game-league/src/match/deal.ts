/** A match's random teams come from the dice, so verifying its log checks them as it does every other roll. */

import type { Rulebook, Team } from "@turnlog/battle";
import { formatOf, levelIn, randomTeamIn, teamByRules1 } from "@turnlog/battle";
import { type Random, SIDES } from "@turnlog/core";
import type { CommandNamed } from "../model/commands.ts";
import type { Event } from "../model/events.ts";

export function dealTeams(
  command: CommandNamed<"deal-match">,
  rules: Rulebook,
  random: Random,
): { start: CommandNamed<"start-match">; dealt: Event[] } {
  const format = formatOf(rules.content, command.format);
  // Only under rules 1 did the command name no format.
  const deal = (): Team =>
    command.format === undefined
      ? teamByRules1(rules, levelIn(format, command.level), random)
      : randomTeamIn(format, rules, random, command.level);
  const seated = ({ trainer, team }: typeof command.player): CommandNamed<"start-match">["player"] => ({
    trainer,
    team: team ?? [...deal()],
  });
  return {
    start: {
      type: "start-match",
      player: seated(command.player),
      opponent: seated(command.opponent),
      format: format.id,
    },
    dealt: SIDES.filter((side) => command[side].team === null).map((side) => ({
      type: "TeamDealt",
      data: { side, trainer: command[side].trainer },
    })),
  };
}
