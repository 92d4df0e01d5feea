import type { Content } from "@turnlog/campaign";
import { hasCampaign } from "@turnlog/campaign";
import { type ChoicePrompt, commandChoice, EXIT_CHOICE, type Line, line, type Prompt } from "@turnlog/core";
import type { Command } from "../model/commands.ts";
import { battleIn, isHostDue, type State } from "../model/state.ts";
import { statusLines } from "./battle/status.ts";
import { wholeTurnPrompt } from "./battle/whole-turn.ts";
import { sightOf } from "./parts/sight.ts";
import { exploringPrompt, namePrompt, starterPrompt } from "./world/prompt.ts";

const TITLE: ChoicePrompt<Command> = {
  kind: "choice",
  status: [line("Six a side, with abilities, held items, status and weather.", "story")],
  question: "What will you do?",
  choices: [
    commandChoice(
      "Battle",
      { type: "request-exhibition" },
      { detail: "Against the greedy bot, with random teams" },
    ),
    EXIT_CHOICE,
  ],
};

export function prompt(state: State, content: Content): Prompt<Command> {
  const battle = battleIn(state);
  const status = (): Line[] => (battle ? statusLines(sightOf(battle, content)) : []);
  if (isHostDue(state)) {
    return {
      kind: "choice",
      status: status(),
      question: "",
      choices: [commandChoice("Continue", { type: "wait" })],
    };
  }
  if (state.phase === "choosing-starter") return starterPrompt(state.campaign, content);
  if (state.phase === "exploring" || state.phase === "challenged")
    return exploringPrompt(state.campaign, content);
  if (battle === undefined) return hasCampaign(content) ? namePrompt(content) : TITLE;
  return battle.result === null ? wholeTurnPrompt(battle, content) : { kind: "over", status: status() };
}
