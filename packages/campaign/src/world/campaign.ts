/** An adventure as plain JSON. It holds no stats: those follow from the content, so an edited pack shows at once. */

import { type Build, type Health, TEAM_SIZE } from "@turnlog/battle";
import { toId } from "@turnlog/core";
import type { Challenge } from "../content/challenges.ts";
import { fillStory } from "../content/texts.ts";
import type { Trial, WorldData } from "./events.ts";

/** One of the player's creatures. */
export interface Companion {
  /** Its index in `Campaign.creatures`, by which commands and events know it. */
  readonly number: number;
  readonly build: Build;
  readonly experience: number;
  /** Null while it is full. */
  readonly health: Health | null;
  /** The place where it joined the player. */
  readonly origin: string;
  /** Null while the player has it. */
  readonly departure: Departure | null;
}

export type Departure = Omit<WorldData<"CreatureLeft">, "creature"> & { readonly place: string };

/** Where a scene stands. While its steps are being played it awaits nothing. */
export interface SceneState extends Omit<WorldData<"ScenePaused">, "awaits"> {
  /** Of the scene that it started with. */
  readonly kind: WorldData<"SceneStarted">["kind"];
  readonly awaits: WorldData<"ScenePaused">["awaits"] | null;
  readonly lastSaid: WorldData<"Said"> | null;
}

/** Numbers by id. Read them with `countIn`, since an id may be `constructor`. */
export type Counts = Readonly<Record<string, number>>;

export interface Offer {
  readonly creature: number;
  readonly move: string;
}

/** A creature takes a move that is on offer in place of one that it knows. */
export interface Swap {
  readonly creature: number;
  readonly forget: string;
  readonly learn: string;
}

export interface Campaign {
  readonly trainer: string;
  readonly trial: Trial | null;
  /** The species that was chosen, which decides a rival's team. */
  readonly starter: string | null;
  readonly place: string;
  /** Where a defeat leads back to. */
  readonly healer: string;
  readonly visited: readonly string[];
  readonly beaten: readonly string[];
  readonly badges: readonly string[];
  readonly isWon: boolean;
  /** The name of the ending, if the game was won with one. */
  readonly ending: string | null;

  readonly challenges: readonly Challenge[];
  /** The places where a Nuzlocke's one chance of a catch has been had. */
  readonly hunted: readonly string[];
  /** A Nuzlocke's whole party is gone. */
  readonly isLost: boolean;

  /** Flags and counters, by `toId` of their names. */
  readonly flags: Counts;
  /** The people who have been talked to. */
  readonly met: readonly string[];
  readonly scene: SceneState | null;

  readonly money: number;
  /** An item that has run out stays, at 0, so that a way which it opened stays open. */
  readonly bag: Counts;
  /** All that the player has ever had. */
  readonly creatures: readonly Companion[];
  /** Their numbers, of which the first that can fight leads. All others that have not left are in the box. */
  readonly party: readonly number[];
  /** Moves that wait for the player to make room. They lapse when the player does something else. */
  readonly offers: readonly Offer[];
  /** The latest offer came of a battle, and not of the player's asking for it. */
  readonly isOfferUnasked: boolean;
  /** The creature whose nickname is being asked for. */
  readonly naming: number | null;

  /** For each species that has been seen, the place where it first was. */
  readonly seen: Readonly<Record<string, string>>;
  /** The species that the player has had. */
  readonly owned: readonly string[];
  /** By trainer. */
  readonly defeats: Counts;
  /** The trainer of the latest defeat. */
  readonly lastLostTo: string | null;
  /** Wild battles, by place. */
  readonly encounters: Counts;
  readonly encountersSinceDefeat: number;
}

export function countIn(counts: Counts, id: string): number {
  return Object.hasOwn(counts, id) ? (counts[id] ?? 0) : 0;
}

export function withMore(counts: Counts, id: string, more: number): Counts {
  return { ...counts, [id]: Math.max(0, countIn(counts, id) + more) };
}

export function hasSeen({ seen }: Campaign, species: string): boolean {
  return Object.hasOwn(seen, species);
}

export function partyOf({ creatures, party }: Campaign): Companion[] {
  return party.flatMap((number) => creatures[number] ?? []);
}

/** The party and the box. */
export function companionsOf({ creatures }: Campaign): Companion[] {
  return creatures.filter(({ departure }) => departure === null);
}

export function companionAt({ creatures }: Campaign, number: number): Companion | undefined {
  const companion = creatures[number];
  return companion?.departure === null ? companion : undefined;
}

export function boxOf(campaign: Campaign): Companion[] {
  return companionsOf(campaign).filter(({ number }) => !campaign.party.includes(number));
}

/** Where a newcomer goes. */
export function roomFor({ party }: Campaign): "party" | "box" {
  return party.length < TEAM_SIZE ? "party" : "box";
}

export function flagIn({ flags }: Campaign, name: string): number {
  return countIn(flags, toId(name));
}

export function canFight({ health }: Companion): boolean {
  return health === null || health.hp > 0;
}

/** A pack's text as it is told to this player. `{creature}` leads the party, and `{#shells}` is a counter. */
export function toldTo(campaign: Campaign, text: string): string {
  return fillStory(text, campaign.trainer, partyOf(campaign)[0]?.build.name, (name) =>
    flagIn(campaign, name),
  );
}
