import { type GameEvent, type Head, type Log, stepsOf, TurnlogError } from "@turnlog/core";
import { linesOf, speaksProtocol } from "./story.ts";

/** The log's last battle, as a spectator saw it. */
export async function replayLines(log: Log): Promise<string> {
  let battle: { readonly head: Head; readonly events: GameEvent[] } | undefined;
  for await (const steps of stepsOf(log)) {
    for (const { before, event } of steps) {
      if (event.type === "BattleStarted" && speaksProtocol(before.game))
        battle = { head: before, events: [] };
      battle?.events.push(event);
    }
  }
  if (battle === undefined)
    throw new TurnlogError(
      `"${log.save}" has no battle of League, and only those can be written for Showdown.`,
    );
  return `${linesOf(battle.head, battle.events, "spectator").join("\n")}\n`;
}
