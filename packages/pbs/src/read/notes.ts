/** Everything in the source that does not reach the pack as it was written. */
import { countOf, TurnlogError } from "@turnlog/core";

export interface Origin {
  readonly file: string;
  readonly line: number;
}

export interface Note extends Origin {
  readonly text: string;
}

/** What is right in the source but has no exact form in a pack, in the order in which it is reported. */
export const LOSSES = {
  statusMove: ["status move", "status moves", ", left out"],
  variablePower: ["move", "moves", " of variable power, left out"],
  moveEffect: ["move", "moves", " with an effect, kept without it"],
  neverMisses: ["move", "moves", " that cannot miss, given accuracy 100"],
  lessonOfLostMove: ["learnset entry", "learnset entries", " for a move that was left out"],
  lessonTooLate: ["learnset entry", "learnset entries", " above level 100, left out"],
  lessonOnlyRelearned: ["learnset entry", "learnset entries", " for the move relearner only, left out"],
  lessonOnEvolving: ["move", "moves", " learned on evolving, now at level 1 and at the evolution's level"],
  lessonOnLostEvolution: ["move", "moves", " learned on an evolution that the pack lacks, now at level 1"],
  moveless: ["species", "species", " with no attack, left to use Struggle"],
  evolutionNotByLevel: ["evolution", "evolutions", " not by level, left out"],
  evolutionTooLate: ["evolution", "evolutions", " above level 100, left out"],
  evolutionBranch: ["evolution", "evolutions", " besides a species' first, left out"],
  evolutionCondition: ["evolution", "evolutions", " by level, kept without the condition"],
  placeholderType: ["placeholder type", "placeholder types", " that nothing uses, left out"],
  // Only in League.
  thirdAbility: ["ability", "abilities", " after the second, which Essentials never draws, kept"],
  abilityByChance: [
    "trainer's creature",
    "trainers' creatures",
    " with an ability left to chance, given its first",
  ],
  methodsMerged: ["encounter table", "encounter tables", " of several methods, now one list"],
  wildMoves: [
    "encounter",
    "encounters",
    " knowing other moves than in Essentials, by the order of a learnset",
  ],
  noSprite: ["species", "species", " with no sprite, drawn from its types"],
  spriteStrip: ["animated sprite", "animated sprites", ", cut to the first frame"],
  standInMove: ["species", "species", " with no working first move, given a plain attack"],
  endlessPp: ["move", "moves", " with endless PP, given 99"],
  evolutionNever: ["evolution", "evolutions", " by the method None, left out"],
  evolutionByTrade: ["evolution", "evolutions", " by trade or held item, now by using an item"],
  evolutionByCharm: ["evolution", "evolutions", " that League cannot tell apart or test for, now by a charm"],
  evolutionLoosened: ["evolution", "evolutions", " kept without a condition, such as the time of day"],
  evolutionByFriendship: ["evolution", "evolutions", " by friendship, which here grows only with levels"],
  evolutionRepeated: ["evolution", "evolutions", " with another way to the same species, left out"],
  form: ["use", "uses", " of a form that has no record or exists only in battle, now of its species"],
  media: ["picture or tune", "pictures and tunes", " of the world, left out"],
} as const satisfies Record<string, Wording>;

/** Why a file of the folder was not read. */
export const SKIPS = {
  beforeV21: "since Essentials reads no extra files before v21",
  backup: "since the name and the repeated ids are those of a backup",
  otherKind: "since an import reads only species, moves and types",
  notForLeague: "since League has no use for them",
} as const;

export type Skip = keyof typeof SKIPS;
export type Wording = readonly [one: string, many: string, rest: string];
export type Loss = keyof typeof LOSSES;

const EXCERPT_LENGTH = 40;
/** Far more than a real game has. It keeps a large file of something else from filling the memory. */
const PROBLEM_LIMIT = 500_000;

export class Notes {
  /** What is wrong in the source, and what was done about it. */
  readonly problems: Note[] = [];
  readonly losses = new Map<string, Note[]>();
  /** How often each key that packs have no use for was met. */
  readonly unusedKeys = new Map<string, number>();

  /** The extra files that were read, and for each reason the files that were not. */
  readonly extraFiles: string[] = [];
  readonly skippedFiles = new Map<Skip, string[]>();

  skip(reason: Skip, file: string): void {
    const files = this.skippedFiles.get(reason) ?? [];
    files.push(file);
    this.skippedFiles.set(reason, files);
  }

  problem({ file, line }: Origin, text: string): void {
    if (this.problems.push({ file, line, text }) <= PROBLEM_LIMIT) return;
    throw new TurnlogError(
      `Gave up at ${where({ file, line })}, past the limit of ${countOf(PROBLEM_LIMIT, "problem")}.`,
      {
        nextStep: `Check that ${file} is a PBS file.`,
      },
    );
  }

  loss(kind: Loss, { file, line }: Origin, text: string): void {
    const notes = this.losses.get(kind) ?? [];
    notes.push({ file, line, text });
    this.losses.set(kind, notes);
  }

  unusedKey(key: string): void {
    this.unusedKeys.set(key, (this.unusedKeys.get(key) ?? 0) + 1);
  }
}

/** A file that is no text has line 0. */
export function where({ file, line }: Origin): string {
  return line === 0 ? file : `${file}:${line}`;
}

/** At most `limit` code points, which is how packs count. */
export function cut(text: string, limit: number): string {
  return text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join("");
}

/** Source text, short enough for a message. */
export function excerpt(text: string): string {
  const start = cut(text, EXCERPT_LENGTH);
  return start === text ? text : `${start}...`;
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}

export function nothingIn(file: string, noun: string, header: string): TurnlogError {
  return new TurnlogError(`There is no ${noun} in ${file}.`, {
    nextStep: `Check that it is a PBS file: each ${noun} starts with a line such as ${header} or [1].`,
  });
}
