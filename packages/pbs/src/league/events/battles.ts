/** The calls that start battles, in the spellings of each version of Essentials. */
import type { Step } from "@turnlog/campaign";
import { MAX_LEVEL } from "@turnlog/formulas";
import type { RankedTrainer } from "../trainers/trainers.ts";
import type { PageContext } from "./context.ts";
import { branching, counterIs } from "./logic.ts";
import { type Argument, type Call, isTrue, numberIn, textIn, variableIn } from "./ruby.ts";
import { plainText } from "./speech.ts";

export const TRAINER_BATTLE: RegExp = /\b(pb(Double)?TrainerBattle|TrainerBattle\.start)\b/;
/** What Essentials leaves in a variable after a wild battle. */
const RESULTS = { won: 1, fled: 3, caught: 4 } as const;

type Named = readonly [type: Argument | undefined, name: Argument | undefined, version: Argument | undefined];

/** `won` follows the battle if the player wins. */
export function trainerBattle({ name, args }: Call, won: readonly Step[], context: PageContext): Step[] {
  const [type, called, speech] = args;
  const isOld = name === "pbTrainerBattle";
  const sides: Named[] = isOld
    ? [[type, called, args[4]]]
    : name === "pbDoubleTrainerBattle"
      ? [
          [type, called, args[2]],
          [args[4], args[5], args[6]],
        ]
      : sidesIn(args);
  const isDoubles = context.memory.isDoubles || sides.length > 1 || (isOld && isTrue(args[3]));
  const after = plainText(textIn(isOld ? speech : undefined) ?? "") || undefined;
  context.memory.isDoubles = false;
  const bout = (trainers: readonly RankedTrainer[]): Step => ({
    battle: { trainer: String(context.bouts.push({ trainers, isDoubles, after }) - 1) },
    won: [...won],
  });
  const [first = [], second] = sides.map((side) => versionsOf(side, context));
  const version = sides[0]?.[2];
  const variable = version?.kind === "code" ? variableIn(version.text) : undefined;
  if (first.length === 0) {
    context.gaps.add("a battle with a trainer whom trainers.txt lacks");
    return [...won];
  }
  if (variable === undefined) return [bout([...first.slice(0, 1), ...(second?.slice(0, 1) ?? [])])];
  const counter = context.switches.variable(variable);
  return first.flatMap((trainer) => branching(counterIs(counter, "==", trainer.version), [bout([trainer])]));
}

/** From v20 a call has a type, a name and perhaps a version for each trainer. */
function sidesIn(args: readonly Argument[]): Named[] {
  return args.flatMap((type, index): Named[] => {
    const version = args[index + 2];
    return type.kind === "name"
      ? [[type, args[index + 1], version?.kind === "name" ? undefined : version]]
      : [];
  });
}

/** All of them, if the version is worked out as the game runs. */
function versionsOf([type, name, version]: Named, { lexicon }: PageContext): readonly RankedTrainer[] {
  const all = lexicon.trainers(textIn(type) ?? "", textIn(name) ?? "");
  // A game runs from its compiled data, so its PBS files may be a version behind.
  const named = all.find((each) => each.version === (numberIn(version) ?? 0)) ?? all.at(-1);
  return version?.kind === "code" || named === undefined ? all : [named];
}

export function creatureIn(
  [first, second]: readonly (Argument | undefined)[],
  { lexicon, memory }: PageContext,
): { readonly species: string; readonly level: number } | undefined {
  if (first?.kind === "code") return memory.creatures.get(first.text);
  const species = lexicon.species(textIn(first) ?? "");
  const level = numberIn(second);
  return species && level ? { species, level: Math.max(1, Math.min(MAX_LEVEL, level)) } : undefined;
}

/** The event goes on after any result but a defeat, and may ask which it was. */
export function wildBattle({ name, args }: Call, context: PageContext): Step[] | undefined {
  const battle = creatureIn(args, context);
  if (battle === undefined) return undefined;
  const variable = (name === "pbWildBattle" && numberIn(args[2])) || 1;
  context.memory.results.add(variable);
  const leaving = (to: number): Step[] => [{ set: { name: context.switches.variable(variable), to } }];
  return [
    { battle, won: leaving(RESULTS.won), caught: leaving(RESULTS.caught), fled: leaving(RESULTS.fled) },
  ];
}
