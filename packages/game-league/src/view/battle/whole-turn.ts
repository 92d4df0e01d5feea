/** A person makes all their picks, or both positions' choices, before any is played. */
import { type Battle, decideChoices, evolveBattle, isChoosing, rulebookOf, UNLUCKY } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Action, submenuOf } from "@turnlog/core";
import type { Command } from "../../model/commands.ts";
import type { Menu } from "../parts/menus.ts";
import { sightOf } from "../parts/sight.ts";
import { chooseAll } from "./asking.ts";
import { battlePrompt } from "./prompt.ts";

/** `battle` has the `earlier` choices recorded. */
export function wholeTurnPrompt(battle: Battle, content: Content, earlier: readonly string[] = []): Menu {
  const sight = sightOf(battle, content);
  const actionFor = (choice: string): Action<Command> => {
    const chosen = [...earlier, choice];
    const command = chooseAll(chosen);
    const mayGoOn = battle.format !== null && sight.view.choices.includes(choice);
    const next = mayGoOn && withRecorded(battle, choice, content);
    return next && isChoosing(next.player)
      ? submenuOf(() => wholeTurnPrompt(next, content, chosen), command)
      : { kind: "command", command };
  };
  return battlePrompt({ ...sight, isFollowUp: earlier.length > 0, actionFor });
}

/** A decision's first event is the choice itself, before any dice. */
function withRecorded(battle: Battle, choice: string, content: Content): Battle {
  const { events } = decideChoices(battle, { player: choice }, rulebookOf(content), UNLUCKY);
  return events.slice(0, 1).reduce(evolveBattle, battle);
}
