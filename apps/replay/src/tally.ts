/** A log summed up from its beats, which every game shares. */
import {
  BattleTracker,
  type Beat,
  beatsAt,
  type ChallengeRun,
  type Head,
  type Log,
  type LoggedBattle,
  otherSide,
  type Side,
  stepsOf,
  summaryAt,
} from "@turnlog/core";
import { catchBadLog } from "./source/bad-log.ts";

interface Blows {
  hits: number;
  misses: number;
  criticals: number;
  damage: number;
}

interface MoveStats extends Blows {
  readonly name: string;
  uses: number;
}

export interface SideStats extends Blows {
  /** Hits among hits and misses, from 0 to 1. Null if there were neither. */
  readonly hitRate: number | null;
  /** Critical hits among the hits that could deal damage. */
  readonly criticalRate: number | null;
  readonly healed: number;
  /** HP lost to anything but an attack, by its cause, the worst first. */
  readonly hurtBy: readonly { readonly cause: string; readonly damage: number }[];
  /** How often another member of its party came in. */
  readonly switches: number;
  /** The most used first. */
  readonly moves: readonly MoveStats[];
}

interface Milestone {
  readonly revision: number;
  /** The battle under way, or else the last one. */
  readonly battle: number | null;
  readonly kind: "level-up" | "milestone";
  readonly text: string;
}

export interface LogStatistics extends Readonly<Record<Side, SideStats>> {
  readonly game: string;
  readonly events: number;
  readonly summary: string;
  readonly record: Readonly<Record<LoggedBattle["result"], number>>;
  readonly turns: number;
  readonly progress: readonly Milestone[];
  readonly battles: readonly LoggedBattle[];
  /** Only under challenges. */
  readonly run?: ChallengeRun | undefined;
}

export async function statsOf(
  log: Log,
  runOf: (end: Head) => Promise<ChallengeRun | undefined>,
): Promise<LogStatistics> {
  const tracker = new BattleTracker();
  const battles: LoggedBattle[] = [];
  const progress: Milestone[] = [];
  const sides = { player: new SideTally(), opponent: new SideTally() };
  let head = log.start;
  for await (const steps of stepsOf(log)) {
    for (const { before, event, after } of steps) {
      const { revision } = event;
      const beats = catchBadLog(revision, () => beatsAt(before, event));
      const started = tracker.follow(event, beats);
      if (started) battles.push(started);
      for (const beat of beats) {
        if (beat.kind === "condition" || beat.kind === "stage") {
          if (beat.side !== null && (beat.kind === "stage" || beat.starts))
            sides[otherSide(beat.side)].affectFoe();
        } else if ("side" in beat) {
          const isOnAlly = (beat.kind === "hit" || beat.kind === "miss") && beat.target?.side === beat.side;
          if (!isOnAlly) sides[beat.side].follow(beat);
          else if (beat.kind === "hit" && beat.damage > 0)
            sides[beat.side].follow({ kind: "hurt", side: beat.side, damage: beat.damage, cause: "An ally" });
          if (beat.kind === "move" || beat.kind === "switch") sides[otherSide(beat.side)].closeMove();
        } else if (beat.kind === "turn-started") for (const side of Object.values(sides)) side.endMove();
        else if (beat.kind === "level-up" || beat.kind === "milestone") {
          const text = beat.kind === "level-up" ? levelText(beat) : beat.text;
          progress.push({ revision, battle: tracker.latest?.number ?? null, kind: beat.kind, text });
        }
      }
      head = after;
    }
  }
  const record = { won: 0, lost: 0, draw: 0, unfinished: 0 };
  for (const { result } of battles) record[result]++;
  return {
    game: head.game.id,
    events: log.length,
    summary: catchBadLog(head.revision, () => summaryAt(head)),
    record,
    turns: battles.reduce((sum, { turns }) => sum + turns, 0),
    player: sides.player.stats(),
    opponent: sides.opponent.stats(),
    progress,
    battles,
    run: await runOf(head),
  };
}

class SideTally {
  readonly #total: Blows = noBlows();
  readonly #moves = new Map<string, MoveStats>();
  #current: MoveStats | undefined;
  readonly #hurtBy = new Map<string, number>();
  /** The move under way has neither hit nor missed. */
  #isOpen = false;
  #harmlessHits = 0;
  #healed = 0;
  #switches = 0;

  follow(beat: Extract<Beat, { side: Side }>): void {
    if (beat.kind === "move") {
      this.#current = this.#moves.get(beat.name) ?? { name: beat.name, uses: 0, ...noBlows() };
      this.#moves.set(beat.name, this.#current);
      this.#current.uses++;
      this.#isOpen = true;
    } else if (beat.kind === "hurt") {
      this.#hurtBy.set(beat.cause, (this.#hurtBy.get(beat.cause) ?? 0) + beat.damage);
    } else if (beat.kind === "switch") {
      this.#switches++;
    } else if (beat.kind === "heal") {
      this.#healed += beat.amount;
    } else if (beat.kind === "hit" || beat.kind === "miss") {
      count(beat, this.#total);
      if (this.#current) count(beat, this.#current);
      this.#isOpen = false;
    }
  }

  /** A move that deals no damage has hit if it does something else to the foe. */
  affectFoe(): void {
    if (!this.#isOpen || this.#current === undefined) return;
    this.#isOpen = false;
    this.#current.hits++;
    this.#total.hits++;
    this.#harmlessHits++;
  }

  /** The foe acts, so what befalls it next is its own doing. */
  closeMove(): void {
    this.#isOpen = false;
  }

  /** What happens after this is not the doing of the last move. */
  endMove(): void {
    this.#current = undefined;
  }

  stats(): SideStats {
    const { hits, misses, criticals } = this.#total;
    return {
      ...this.#total,
      hitRate: rate(hits, hits + misses),
      criticalRate: rate(criticals, hits - this.#harmlessHits),
      healed: this.#healed,
      hurtBy: [...this.#hurtBy]
        .map(([cause, damage]) => ({ cause, damage }))
        .sort((a, b) => b.damage - a.damage),
      switches: this.#switches,
      moves: [...this.#moves.values()].sort((a, b) => b.uses - a.uses),
    };
  }
}

function noBlows(): Blows {
  return { hits: 0, misses: 0, criticals: 0, damage: 0 };
}

function count(beat: Extract<Beat, { kind: "hit" | "miss" }>, blows: Blows): void {
  if (beat.kind === "miss") {
    blows.misses++;
    return;
  }
  blows.hits++;
  blows.damage += beat.damage;
  if (beat.critical) blows.criticals++;
}

export function rate(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function levelText({ name, level }: Beat & { readonly kind: "level-up" }): string {
  return `${name === undefined ? "Reached" : `${name} reached`} level ${level}`;
}
