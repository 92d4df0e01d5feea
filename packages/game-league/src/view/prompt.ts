import type { Content } from "@turnlog/campaign";
import { hasCampaign } from "@turnlog/campaign";
import { type ChoicePrompt, commandChoice, EXIT_CHOICE, line, type Prompt } from "@turnlog/core";
import type { Command } from "../commands.ts";
import { isHostDue } from "../host.ts";
import { battleIn, type State } from "../state.ts";
import { battlePrompt } from "./battle-prompt.ts";
import { sightOf } from "./sight.ts";
import { statusLines } from "./status.ts";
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
  const sight = battle && sightOf(battle, content);
  if (isHostDue(state)) {
    const status = sight ? statusLines(sight) : [];
    return { kind: "choice", status, question: "", choices: [commandChoice("Continue", { type: "wait" })] };
  }
  if (state.phase === "choosing-starter") return starterPrompt(state.campaign, content);
  if (state.phase === "exploring" || state.phase === "challenged")
    return exploringPrompt(state.campaign, content);
  if (sight === undefined) return hasCampaign(content) ? namePrompt(content) : TITLE;
  return sight.view.phase === "over" ? { kind: "over", status: statusLines(sight) } : battlePrompt(sight);
}
