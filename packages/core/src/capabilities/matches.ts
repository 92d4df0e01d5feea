/** Battles between two people who each sit at their own screen. */

import type { Random } from "../values/random.ts";
import type { Side } from "../values/schema.ts";
import type { Beat } from "../view/beat.ts";
import type { Line } from "../view/line.ts";
import type { ChoicePrompt } from "../view/prompt.ts";
import type { BattleScene } from "../view/scene.ts";
import type { Thinking } from "./host.ts";
import type { TeamProblem } from "./teams.ts";

/** A spectator knows only what both seats have shown. */
export type Onlooker = Side | "spectator";

export interface MatchTerms {
  readonly format: string;
  /** The match's. With none, the team sets it, or else the format has its own rule. */
  readonly level: number | undefined;
  /** Whether a creature of another level is put at that one, or refused. */
  readonly adjust: boolean;
}

export interface BattleShown {
  readonly scene: BattleScene;
  /** The scene in a few lines. */
  readonly status: readonly Line[];
  /** Only for a seat that has a choice to make. Each of its commands is one. */
  readonly prompt: ChoicePrompt<string> | null;
}

/**
 * Whatever takes an onlooker gives only what they may know. In its scenes and beats `player` is the near side,
 * which is their own if they have a seat. A game that has this also has `battles` and `teams`.
 */
export interface Matches<Content, State, Command, Event, Team = unknown> {
  /** Stricter than `Teams.read`: whatever would make a match unfair is a problem. */
  readTeam(
    text: string,
    content: Content,
    terms: MatchTerms,
  ): { readonly team: Team } | { readonly problems: readonly TeamProblem[] };
  /** An entrant with no team is dealt one by the rules, so that verifying the log checks it. */
  opening(
    entrants: Readonly<Record<Side, { readonly name: string; readonly team: Team | null }>>,
    terms: Omit<MatchTerms, "adjust">,
  ): Command;
  /** A command or an event with other names for the players. A log of such records verifies if the first one does. */
  renamed<Item extends Command | Event>(item: Item, nameFor: (name: string) => string): Item;
  choose(seat: Side, choice: string): Command;
  /** Ends the battle against a seat. If both forfeit, it is a draw. */
  forfeit(seats: readonly Side[], cause: "left" | "timeout"): Command;
  /** A bot's choice for a seat that has one to make. With no name, the usual bot's. */
  think(bot: string | null, state: State, seat: Side, content: Content, random: Random): Thinking<string>;

  /** A seat's legal choices, and those that only a secret of the other side's bars. */
  offered(state: State, seat: Side, content: Content): readonly string[];
  /** Plain data for programs. Here and in `show`, `choices` are those to offer the onlooker. */
  view(state: State, onlooker: Onlooker, content: Content, choices: readonly string[]): unknown;
  show(state: State, onlooker: Onlooker, content: Content, choices: readonly string[]): BattleShown;
  /** The scene, without its parties where its two fighters are enough to follow them. It is made for nearly every event. */
  fighters(state: State, onlooker: Onlooker, content: Content): BattleScene;
  /** `state` is the state before `event`, here and in `beats`. */
  narrate(state: State, event: Event, onlooker: Onlooker, content: Content): Line[];
  beats(state: State, event: Event, onlooker: Onlooker, content: Content): Beat[];
}
