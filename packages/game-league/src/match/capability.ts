import type { Choice, ChoicePrompt, Matches } from "@turnlog/core";
import type { Battle } from "../battle/state.ts";
import type { Command } from "../commands.ts";
import type { Content } from "../content/content.ts";
import type { Event } from "../events.ts";
import { choiceOfBot } from "../host.ts";
import { battleIn, type State } from "../state.ts";
import type { Team } from "../teams/member.ts";
import { battlePrompt } from "../view/battle-prompt.ts";
import { beats } from "../view/beats.ts";
import { narrate } from "../view/narrate.ts";
import { battleScene } from "../view/scene.ts";
import { statusLines } from "../view/status.ts";
import { readFairTeam } from "./fair-team.ts";
import { beatFor, sightFor, viewFor } from "./onlooker.ts";

export const matches: Matches<Content, State, Command, Event, Team> = {
  readTeam: readFairTeam,
  opening: ({ player, opponent }) => ({
    type: "start-match",
    player: { trainer: player.name, team: [...player.team] },
    opponent: { trainer: opponent.name, team: [...opponent.team] },
  }),
  choose: (side, choice) => ({ type: "choose", side, choice }),
  forfeit: (sides, cause) => ({ type: "forfeit", sides: [...sides], cause }),
  think: (bot, state, seat, content, random) => choiceOfBot(bot, seat, started(state), content, random),

  view: (state, onlooker, content) => viewFor(started(state), onlooker, content),
  scene: (state, onlooker, content) => battleScene(sightFor(started(state), onlooker, content), "Match"),
  status: (state, onlooker, content) => statusLines(sightFor(started(state), onlooker, content)),
  prompt: (state, seat, content) => withPlainChoices(battlePrompt(sightFor(started(state), seat, content))),
  narrate: (state, event, onlooker, content) => narrate(state, event, content, onlooker),
  beats: (state, event, onlooker, content) =>
    beats(state, event, content, onlooker).map((beat) => beatFor(beat, onlooker)),
};

function started(state: State): Battle {
  const battle = battleIn(state);
  if (battle === undefined) throw new Error("The match has not started.");
  return battle;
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
