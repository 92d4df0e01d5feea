import type { Action, Choice, ChoicePrompt, Question } from "./prompt.ts";
import { listWords, toId } from "./text.ts";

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
  return readChoice(prompt, typed);
}

function readChoice<Command>({ choices }: ChoicePrompt<Command>, typed: string): Reading<Command> {
  if (typed === "") return unclear(`Choose ${describe(choices, choices)}.`);
  const stages: readonly ((choice: Choice<Command>, index: number) => boolean)[] = [
    (choice) => choice.key === typed,
    (_, index) => numberIn(typed) === index + 1,
    (choice) => [choice.label, ...(choice.aliases ?? [])].some((name) => toId(name) === typed),
    (choice) => toId(choice.label).startsWith(typed),
    (choice) => toId(choice.label).includes(`-${typed}`),
  ];
  for (const matches of stages) {
    const [first, ...others] = choices.filter(matches);
    if (first === undefined) continue;
    if (others.length === 0) return first.action;
    return unclear(`That could be ${describe([first, ...others], choices)}. Which one?`);
  }
  const word = GLOBAL_WORDS.find((each) => each[0] === typed);
  return word ? { kind: word } : unclear(`That is not an option. Choose ${describe(choices, choices)}.`);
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
