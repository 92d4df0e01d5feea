import {
  type Battle,
  isDoubles,
  offeredChoices,
  rulebookOf,
  type SideState,
  type Team,
  withLeadsOut,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import type { Choice, ChoicePrompt, Matches } from "@turnlog/core";
import { choiceOfBot } from "../bots/host.ts";
import type { Command } from "../model/commands.ts";
import type { Event } from "../model/events.ts";
import { battleIn, type State } from "../model/state.ts";
import { oneAtATime } from "../view/battle/asking.ts";
import { battlePrompt } from "../view/battle/prompt.ts";
import { battleScene, fightersScene } from "../view/battle/scene.ts";
import { statusLines } from "../view/battle/status.ts";
import { beats } from "../view/beats.ts";
import { narrate } from "../view/narrate.ts";
import { readFairTeam } from "./fair-team.ts";
import { beatFor, sightFor, viewFor } from "./onlooker.ts";

const PLACE = "Match";

export const matches: Matches<Content, State, Command, Event, Team> = {
  readTeam: readFairTeam,
  opening: ({ player, opponent }, { level, format }) => ({
    type: "deal-match",
    player: { trainer: player.name, team: player.team && [...player.team] },
    opponent: { trainer: opponent.name, team: opponent.team && [...opponent.team] },
    ...(level !== undefined && { level }),
    format,
  }),
  renamed: (item, nameFor) =>
    JSON.parse(JSON.stringify(item), (key, value) => (key === "trainer" ? nameFor(value) : value)),
  choose: (side, choice) => ({ type: "choose", side, choice }),
  forfeit: (sides, cause) => ({ type: "forfeit", sides: [...sides], cause }),
  think: (bot, state, seat, content, random) => choiceOfBot(bot, seat, started(state), content, random),

  offered: (state, seat, content) => offeredChoices(started(state), seat, rulebookOf(content)),
  view: (state, onlooker, content, choices) => viewFor(started(state), onlooker, content, choices),
  show(state, onlooker, content, choices) {
    const sight = sightFor(started(state), onlooker, content, choices);
    const prompt = sight.view.choices.length > 0 ? withPlainChoices(battlePrompt(oneAtATime(sight))) : null;
    return { scene: battleScene(sight, PLACE), status: prompt?.status ?? statusLines(sight), prompt };
  },
  fighters(state, onlooker, content) {
    const battle = withLeadsOut(started(state), rulebookOf(content));
    return isDoubles(battle) || battle.format?.picks !== undefined
      ? battleScene(sightFor(battle, onlooker, content, []), PLACE)
      : fightersScene(sightFor(withoutBenches(battle), onlooker, content, []), PLACE);
  },
  narrate: (state, event, onlooker, content) => narrate(state, event, content, onlooker),
  beats: (state, event, onlooker, content) =>
    beats(state, event, content, onlooker).map((beat) => beatFor(beat, onlooker)),
};

function started(state: State): Battle {
  const battle = battleIn(state);
  if (battle === undefined) throw new Error("The match has not started.");
  return battle;
}

/** Most of the work of a view goes into those that are not out. */
function withoutBenches(battle: Battle): Battle {
  const alone = (side: SideState): SideState => ({
    ...side,
    seen: side.actives.map(({ index, guise }) => guise?.as ?? index),
  });
  return { ...battle, player: alone(battle.player), opponent: alone(battle.opponent) };
}

function withPlainChoices({ unlisted: _, ...prompt }: ChoicePrompt<Command>): ChoicePrompt<string> {
  const choices = prompt.choices.flatMap(({ action, ...choice }): Choice<string> | [] => {
    if (action.kind === "submenu")
      return { ...choice, action: { kind: "submenu", prompt: withPlainChoices(action.prompt) } };
    if (action.kind !== "command") return { ...choice, action };
    const { command } = action;
    return command.type === "choose"
      ? { ...choice, action: { kind: "command", command: command.choice } }
      : [];
  });
  return { ...prompt, choices };
}
