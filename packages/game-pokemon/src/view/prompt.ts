import {
  type Action,
  aside,
  BLANK,
  type Choice,
  type ChoicePrompt,
  commandChoice,
  EXIT_CHOICE,
  entry,
  type Line,
  line,
  type Prompt,
  paragraph,
  type Side,
  withArticle,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Battle } from "../model/battle.ts";
import type { Command } from "../model/commands.ts";
import type { Content } from "../model/content.ts";
import type { Campaign, In, State } from "../model/state.ts";
import { sendOut } from "../rules/creature.ts";
import { nextLeader } from "../rules/opponents.ts";
import { type Outlook, outlookOf } from "../rules/outlook.ts";
import { startersFor } from "../rules/starters.ts";
import { moveName } from "./move-name.ts";
import { hpBlocks, trainerOn } from "./narrate-battle.ts";
import { badgeOf, progressLines, statsLines, typeBadges, typeLine } from "./sheet.ts";

const OUTLOOKS: Readonly<Record<Outlook, Line>> = {
  easy: aside("This one looks easy.", "good"),
  even: aside("This one looks even.", "warning"),
  hard: aside("This one looks hard.", "bad"),
};

export function prompt(state: State, content: Content): Prompt<Command> {
  return match<State, Prompt<Command>>(state)
    .with({ phase: "naming-trainer" }, () => ({
      kind: "text",
      status: paragraph(content.story.welcome),
      question: "First, what is your name?",
      commandFor: (name) => ({ type: "name-trainer", name }),
    }))
    .with({ phase: "choosing-starter" }, () => starterPrompt(content))
    .with({ phase: "naming-creature" }, ({ campaign }) => ({
      kind: "text",
      status: [aside(`An empty answer keeps the name ${campaign.creature.name}.`)],
      question: "Give your pokemon a name?",
      commandFor: (name) => ({ type: "name-creature", name }),
    }))
    .with({ phase: "between-battles" }, ({ campaign }) => {
      const [offered] = campaign.offered;
      return offered === undefined ? menu(campaign, content) : forgetPrompt(campaign, offered, content);
    })
    .with({ phase: "challenged" }, (challenged) => challengePrompt(challenged, content))
    .with({ phase: "battling" }, ({ battle }) =>
      movePrompt(battle, "player", content, (move) => ({
        kind: "command",
        command: { type: "use-move", move },
      })),
    )
    .with({ phase: "duelling", battle: { outcome: "undecided" } }, ({ battle }) =>
      duelPrompt(battle, content),
    )
    .with({ phase: "duelling" }, { phase: "duel-arranged" }, () => ({
      kind: "over",
      status: [line("The duel is over.")],
    }))
    .exhaustive();
}

function starterPrompt(content: Content): ChoicePrompt<Command> {
  return {
    kind: "choice",
    status: paragraph(content.story.starter_offer),
    question: "",
    choices: startersFor(content).map(({ id, name, sprite, description }) =>
      commandChoice(
        name,
        { type: "choose-starter", species: id },
        { aliases: [id], badges: typeBadges(id, content), sprite, detail: description },
      ),
    ),
  };
}

function menu({ creature, beaten }: Campaign, content: Content): ChoicePrompt<Command> {
  return {
    kind: "choice",
    status: [
      line("Menu", "heading"),
      aside(`${creature.name} - Level ${creature.level}`, "strong"),
      ...progressLines(creature, content),
    ],
    question: "",
    choices: [
      { label: "Stats", action: { kind: "query", lines: statsLines(creature, content) } },
      commandChoice("Train", { type: "train" }),
      commandChoice("Leader", { type: "challenge-leader" }, { aliases: [nextLeader(beaten, content).name] }),
      EXIT_CHOICE,
    ],
  };
}

function challengePrompt({ campaign, challenge }: In<"challenged">, content: Content): ChoicePrompt<Command> {
  const { opponent } = challenge;
  const player = sendOut(campaign.trainer, campaign.creature, content);
  return {
    kind: "choice",
    status: [
      line(`${opponent.trainer} has ${withArticle(opponent.name)} level ${opponent.level}`),
      aside(typeLine(opponent.species, content).text),
      OUTLOOKS[outlookOf(player, opponent, content)],
    ],
    question: "What do you want to do now?",
    choices: [commandChoice("Fight", { type: "fight" }), commandChoice("Leave", { type: "leave" })],
  };
}

function forgetPrompt({ creature }: Campaign, offered: string, content: Content): ChoicePrompt<Command> {
  const { label, badges, detail } = describeMove(offered, content);
  return {
    kind: "choice",
    status: [
      BLANK,
      line(`${creature.name} wants to learn ${label.toUpperCase()}, but already knows four moves.`, "strong"),
      aside(`${label}: ${badges?.[0]?.label}, ${detail}`),
    ],
    question: "Which move should be forgotten?",
    choices: [
      ...creature.moves.map(
        (move): Choice<Command> => ({
          ...describeMove(move, content),
          action: { kind: "command", command: { type: "forget-move", move } },
        }),
      ),
      commandChoice("Pass", { type: "decline-move" }, { aliases: ["none", "no", "skip", "keep"] }),
    ],
  };
}

/** The first side's choice opens the second's as a submenu, so that the two form one command. */
function duelPrompt(battle: Battle, content: Content): ChoicePrompt<Command> {
  const answerTo = (player: string): ChoicePrompt<Command> => ({
    ...movePrompt(battle, "opponent", content, (opponent) => ({
      kind: "command",
      command: { type: "duel-turn", player, opponent },
    })),
    status: [],
    secret: true,
  });
  return {
    ...movePrompt(battle, "player", content, (move) => ({ kind: "submenu", prompt: answerTo(move) })),
    secret: true,
  };
}

function movePrompt(
  battle: Battle,
  side: Side,
  content: Content,
  actionFor: (move: string) => Action<Command>,
): ChoicePrompt<Command> {
  const { moves } = battle.lineup[side];
  return {
    kind: "choice",
    status: hpBlocks(battle, content),
    question: `${trainerOn(side, battle.lineup)}, select your move:`,
    choices: moves.map((move) => ({ ...describeMove(move, content), action: actionFor(move) })),
  };
}

function describeMove(id: string, content: Content): Omit<Choice<Command>, "action"> {
  const { type, power, accuracy, priority } = entry(content.moves, id);
  const haste = priority === 0 ? "" : `, priority ${priority}`;
  return {
    label: moveName(id, content),
    aliases: [id],
    badges: [badgeOf(type, content)],
    detail: `power ${power}, accuracy ${accuracy}%${haste}`,
  };
}
