import {
  aside,
  BACK_CHOICE,
  type Choice,
  type ChoicePrompt,
  commandChoice,
  EXIT_CHOICE,
  findEntry,
  type Line,
  line,
  type Prompt,
  type ReservedKeys,
  toId,
  withArticle,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Command } from "../model/commands.ts";
import type { Content, HeroClass } from "../model/content.ts";
import { type Hero, type In, ROSTER_LIMIT, type Roster, type State } from "../model/state.ts";
import { equippedStats } from "../rules/artifacts.ts";
import { winChance } from "../rules/fight.ts";
import { describeBonus, describeEnemy, describeRank, describeStats } from "./sheet.ts";

export const RESERVED_KEYS: ReservedKeys = { e: "exit", v: "view" };

const MOVE_PROMPT: ChoicePrompt<Command> = {
  kind: "choice",
  status: [],
  question: "Which way?",
  choices: [
    commandChoice("North", { type: "move", direction: "north" }, { key: "n", direction: "up" }),
    commandChoice("South", { type: "move", direction: "south" }, { key: "s", direction: "down" }),
    commandChoice("West", { type: "move", direction: "west" }, { key: "w", direction: "left" }),
    commandChoice("East", { type: "move", direction: "east" }, { key: "ea", direction: "right" }),
  ],
};

export function prompt(state: State, content: Content): Prompt<Command> {
  return match<State, Prompt<Command>>(state)
    .with({ phase: "exploring" }, () => MOVE_PROMPT)
    .with({ phase: "facing-enemy" }, { phase: "fighting" }, (facing) => enemyPrompt(facing, content))
    .with({ phase: "offered-artifact" }, artifactPrompt)
    .with({ phase: "at-roster" }, ({ roster }) => rosterPrompt(roster, content))
    .with({ phase: "naming-hero" }, () => ({
      kind: "text",
      status: [],
      question: "What is the hero's name?",
      commandFor: (name) => ({ type: "name-hero", name }),
    }))
    .with({ phase: "choosing-class" }, ({ name }) => ({
      kind: "choice",
      status: [],
      question: `What class is ${name}?`,
      noun: "class",
      choices: [
        ...content.classes.map(classChoice),
        commandChoice("Cancel", { type: "cancel-creation" }, { aliases: ["back"] }),
      ],
    }))
    .exhaustive();
}

function rosterPrompt({ heroes }: Roster, content: Content): ChoicePrompt<Command> {
  const pickHero = (label: string, key: string, type: "play-hero" | "remove-hero"): Choice<Command> => {
    if (heroes.length === 0) return commandChoice(label, { type, name: "" }, { key, unavailable: true });
    const choices = heroes.map((hero) => ({
      ...commandChoice<Command>(hero.name, { type, name: hero.name }, looksOf(hero, content)),
      ...(type === "remove-hero" && {
        confirm: `Remove ${hero.name}, ${describeRank(hero, content)}, for good?`,
      }),
    }));
    const question = `${label} which hero?`;
    const picking: ChoicePrompt<Command> = {
      kind: "choice",
      status: [],
      question,
      noun: "hero",
      choices: [...choices, BACK_CHOICE],
    };
    return { label, key, action: { kind: "submenu", prompt: picking } };
  };
  const listing = heroes.map((hero) =>
    line(`${hero.name}, ${describeRank(hero, content)}: ${describeStats(equippedStats(hero))}`),
  );
  return {
    kind: "choice",
    status: [line("Roster", "heading"), ...(heroes.length > 0 ? listing : [line("No heroes yet.", "quiet")])],
    question: "",
    choices: [
      commandChoice(
        "Create",
        { type: "create-hero" },
        { key: "c", unavailable: heroes.length >= ROSTER_LIMIT },
      ),
      pickHero("Play", "p", "play-hero"),
      pickHero("Remove", "r", "remove-hero"),
      { ...EXIT_CHOICE, key: "e" },
    ],
  };
}

function looksOf(hero: Hero, content: Content): Pick<Choice<Command>, "detail" | "sprite"> {
  return { detail: describeRank(hero, content), sprite: findEntry(content.classes, hero.class)?.sprite };
}

function classChoice({
  id,
  name,
  description,
  sprite,
  attack,
  defense,
  hit_points,
}: HeroClass): Choice<Command> {
  const stats = describeStats({ attack, defense, hitPoints: hit_points });
  // Its first letter would leave the game or swap the view, so show what to type in its place.
  const key =
    Object.hasOwn(RESERVED_KEYS, toId(name).charAt(0)) && name.length > 1
      ? toId(name).slice(0, 2)
      : undefined;
  const detail = description ? `${description.trim()}\n${stats}` : stats;
  return commandChoice(name, { type: "choose-class", class: id }, { aliases: [id], key, sprite, detail });
}

function enemyPrompt(
  { journey, enemy }: In<"facing-enemy" | "fighting">,
  content: Content,
): ChoicePrompt<Command> {
  return {
    kind: "choice",
    status: [
      line(`The ${describeEnemy(enemy, content)} has ${describeStats(enemy.stats)}.`),
      odds(winChance(equippedStats(journey.hero), enemy.stats, content)),
    ],
    question: "Fight or run?",
    choices: [
      commandChoice("Fight", { type: "fight" }, { key: "f" }),
      commandChoice("Run", { type: "run" }, { key: "r" }),
    ],
  };
}

function odds(chance: number): Line {
  if (chance === 1) return aside("You cannot lose this fight.", "good");
  if (chance < 0.005) return aside("This fight is hopeless, and death is for good.", "bad");
  return aside(
    `You have ${withArticle(`${Math.min(99, Math.round(chance * 100))}%`)} chance to win, and death is for good.`,
    "warning",
  );
}

function artifactPrompt({ journey, artifact }: In<"offered-artifact">): ChoicePrompt<Command> {
  const held = journey.hero.artifacts[artifact.kind];
  const trade = held ? `It would replace your own (+${held.bonus}).` : "You have none yet.";
  return {
    kind: "choice",
    status: [],
    question: `Take the ${artifact.kind} (${describeBonus(artifact)})? ${trade}`,
    choices: [
      commandChoice(
        "Accept",
        { type: "accept-artifact" },
        { key: "y", aliases: ["yes", "take", "t", "ok", "o"] },
      ),
      commandChoice("Reject", { type: "reject-artifact" }, { key: "n", aliases: ["no", "leave", "l"] }),
    ],
  };
}
