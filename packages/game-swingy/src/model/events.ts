import { type EventOf, shape, side, whole } from "@turnlog/core";
import * as Type from "typebox";

const id = Type.String();
const name = Type.String();
const level = whole(1);
const stats = shape({ attack: whole(1), defense: whole(0), hitPoints: whole(1) });
const cell = { x: whole(0), y: whole(0) };
const blows = shape({ damage: whole(1), hits: Type.Number({ minimum: 0 }) });

export const ARTIFACT_KINDS = ["weapon", "armor", "helm"] as const;
export const direction = Type.Enum(["north", "south", "west", "east"]);

/** `bonus` is what it adds to its stat: the value, times the class's multiplier. */
const artifact = { kind: Type.Enum([...ARTIFACT_KINDS]), value: whole(1), bonus: whole(0) };

export const eventSchemas = {
  CreationStarted: shape({}),
  HeroNamed: shape({ name }),
  CreationCancelled: shape({}),
  HeroCreated: shape({ name, class: id, stats }),
  HeroRemoved: shape({ name }),
  MapEntered: shape({ hero: name, size: whole(1), level, ...cell }),
  HeroMoved: shape({ direction, ...cell }),
  EnemyMet: shape({ kind: id, level, stats }),
  HeroEscaped: shape(cell),
  EscapeFailed: shape({}),
  BattleStarted: shape({}),
  /** Each side's damage a hit, and the hits that it needs before luck. */
  HitsCounted: shape({ player: blows, opponent: blows, luck: Type.Number() }),
  BattleEnded: shape({ winner: side }),
  /** `total` counts from the start of the hero's level. */
  ExperienceGained: shape({ amount: whole(0), total: whole(0) }),
  /** `experience` is what was left over. */
  LevelGained: shape({ level, stats, experience: whole(0) }),
  ArtifactFound: shape(artifact),
  ArtifactAccepted: shape(artifact),
  ArtifactRejected: shape(artifact),
  MapWon: shape({ steps: whole(0), wins: whole(0), escapes: whole(0), experience: whole(0) }),
  HeroDied: shape({ name }),
};

export type Event = EventOf<typeof eventSchemas>;
export type DataOf<Name extends Event["type"]> = Extract<Event, { type: Name }>["data"];

export type Stats = Type.Static<typeof stats>;
export type Direction = Type.Static<typeof direction>;
export type Artifact = DataOf<"ArtifactFound">;
export type Enemy = DataOf<"EnemyMet">;
