import { checkName, listWords, toId } from "../text/text.ts";
import type { Action, Choice, ChoicePrompt, Question } from "./prompt.ts";

const GLOBAL_WORDS = ["exit", "view", "help"] as const;
export type GlobalWord = (typeof GLOBAL_WORDS)[number];

/** Keys that a game reserves for global words at every prompt. */
export type ReservedKeys = Readonly<Record<string, GlobalWord>>;

export type Reading<Command> =
  | Action<Command>
  | { readonly kind: "view" }
  | { readonly kind: "help" }
  | { readonly kind: "unclear"; readonly reason: string };

const MOST_CHOICES_NAMED = 12;

/** What a typed answer means at this prompt. */
export function readAnswer<Command>(
  prompt: Question<Command>,
  answer: string,
  reservedKeys: ReservedKeys = {},
): Reading<Command> {
  const typed = toId(answer);
  const reserved = Object.hasOwn(reservedKeys, typed) ? reservedKeys[typed] : undefined;
  const word = GLOBAL_WORDS.find((each) => each === typed) ?? reserved;
  if (word !== undefined) return { kind: word };
  if (prompt.kind === "text") return { kind: "command", command: prompt.commandFor(answer.trim()) };
  return readChoice(prompt, answer.trim());
}

function readChoice<Command>(prompt: ChoicePrompt<Command>, answer: string): Reading<Command> {
  const { choices, unlisted = [], noun } = prompt;
  const typed = toId(answer);
  const invitation = (): string => `Choose ${describe(choices, choices)}.`;
  if (typed === "") return choices.find(({ isDefault }) => isDefault)?.action ?? unclear(invitation());
  const byName: readonly Test[] = [
    (choice) => [choice.label, ...(choice.aliases ?? [])].some((name) => toId(name) === typed),
    (choice) => toId(choice.label).startsWith(typed),
    (choice) => toId(choice.label).includes(`-${typed}`),
  ];
  const number = numberIn(typed);
  const [first, ...others] = firstMatches(choices, [
    (choice) => choice.key === typed,
    (_, index) => number === index + 1,
    ...byName,
  ]);
  if (first && others.length === 0) return first.action;
  if (first) return unclear(`That could be ${describe([first, ...others], choices)}. Which one?`);
  const word = GLOBAL_WORDS.find((each) => each[0] === typed);
  if (word) return { kind: word };
  const [hidden, ...rivals] = firstMatches(unlisted, byName);
  if (hidden && rivals.length === 0) return hidden.action;
  const nameable = noun !== undefined && number === undefined && checkName(answer) === undefined;
  return unclear(
    `${nameable ? `There is no ${noun} called "${answer}".` : "That is not an option."} ${invitation()}`,
  );
}

type Test = (choice: Choice<unknown>, index: number) => boolean;

/** The choices that pass the first test that any of them passes. */
function firstMatches<Command>(
  choices: readonly Choice<Command>[],
  tests: readonly Test[],
): Choice<Command>[] {
  const test = tests.find((each) => choices.some(each));
  return test ? choices.filter(test) : [];
}

/** Accepts `2`, `2.` as the menu prints it, and full-width digits as an input method types them. */
function numberIn(typed: string): number | undefined {
  const digits = /^(\d+)\.?$/.exec(typed.normalize("NFKC"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function describe<Command>(some: readonly Choice<Command>[], all: readonly Choice<Command>[]): string {
  const named = some.slice(0, MOST_CHOICES_NAMED).map((each) => `${each.label} (${all.indexOf(each) + 1})`);
  const rest = some.length - named.length;
  return listWords(rest > 0 ? [...named, `${rest} more`] : named, "or");
}

function unclear(reason: string): Reading<never> {
  return { kind: "unclear", reason };
}
