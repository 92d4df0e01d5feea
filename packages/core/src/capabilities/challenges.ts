/** Rules that a player may take on when a game starts. */
import type { Entry } from "../content/tables.ts";

export interface Challenge extends Entry {
  readonly rule: string;
}

/** A creature that the player has had, as it last was. */
export interface RunMember {
  readonly name: string;
  readonly species: string;
  readonly level: number;
  /** Where it joined the player, or for a loss where it was lost. */
  readonly place: string;
}

/** All in names, for people to read. */
export interface RunRecord {
  readonly challenges: readonly Challenge[];
  /** In the order in which they joined, with the starter and gifts. */
  readonly catches: readonly (RunMember & { readonly fate: "kept" | "lost" | "given" | "traded" })[];
  readonly losses: readonly (RunMember & { readonly foe: string | null })[];
  readonly result: "won" | "lost" | "unfinished";
  /** How it ended, or how far it has come, in a sentence. */
  readonly ending: string;
}

/** The rules enforce them, so a log that verifies has kept them. */
export interface Challenges<Content, State, Command> {
  readonly offered: readonly Challenge[];
  /** The first command of a save with these, which are among those offered. */
  opening(ids: readonly string[]): Command;
  /** Nothing for a save that has taken none. */
  recordOf(state: State, content: Content): RunRecord | undefined;
}
