import {
  type BattleRules,
  BattleTracker,
  type Beat,
  beatsAt,
  type GameEvent,
  isEngineEvent,
  type LoggedBattle,
  SIDES,
  type Side,
  type Step,
} from "@turnlog/core";

/** Each side's choices in one round, in order. It makes several where it has several positions, or picks. */
export type RoundChoices = Partial<Record<Side, readonly string[]>>;

/** One round of choices, by one side or both, and all that followed until the next. */
export interface Round {
  readonly turn: number;
  /** The true position, before either had chosen. */
  readonly position: unknown;
  readonly chosen: RoundChoices;
  /** The revision that records the first of its choices. */
  readonly revision: number;
  readonly events: GameEvent[];
  readonly beats: Beat[];
}

export interface BattleRecord {
  readonly battle: LoggedBattle;
  readonly rules: BattleRules;
  /** Only those that were played out. */
  readonly rounds: readonly Round[];
  /** Where the last of them led. A battle that was given up is still open there. */
  readonly end: unknown;
}

/** Gathers the battles of a game whose `analysis` is estimated, from its steps in order. */
export class BattleRecorder {
  readonly #tracker = new BattleTracker();
  #open: Pick<BattleRecord, "battle" | "rules"> | undefined;
  #rounds: Round[] = [];
  /** The round that still waits for a side's choice. */
  #waiting: Round | undefined;
  #position: unknown;

  /** Returns a battle's record when this step ends it. */
  follow({ before, event, after }: Step): BattleRecord | undefined {
    const { analysis, battles } = before.game;
    if (analysis === undefined || battles === undefined || isEngineEvent(event)) return undefined;
    const beats = beatsAt(before, event);
    const started = this.#tracker.follow(event, beats);
    if (started) {
      this.#open = { battle: started, rules: battles.rulesOf(after.pinned.content) };
      [this.#rounds, this.#waiting, this.#position] = [[], undefined, undefined];
    }
    if (this.#open === undefined) return undefined;
    const { battle, rules } = this.#open;
    const asked = this.#position === undefined ? [] : askedIn(rules, this.#position);
    if (battle.result !== "unfinished" && asked.length > 0) return this.finish();

    const position = battles.positionIn(after.state) ?? this.#position;
    for (const seat of asked) {
      const choice = analysis.choiceIn(event, seat);
      if (choice === undefined || !rules.choices(this.#position, seat).includes(choice)) continue;
      const { revision } = event;
      this.#waiting ??= {
        turn: battle.turns,
        position: this.#position,
        chosen: {},
        revision,
        events: [],
        beats: [],
      };
      this.#waiting.chosen[seat] = [...(this.#waiting.chosen[seat] ?? []), choice];
      if (askedIn(rules, position).length > 0) continue;
      this.#rounds.push(this.#waiting);
      this.#waiting = undefined;
    }
    const round = this.#waiting ?? this.#rounds.at(-1);
    round?.events.push(event);
    round?.beats.push(...beats);
    this.#position = position;
    return battle.result === "unfinished" ? undefined : this.finish();
  }

  /** Call after the last step. Returns the battle that is still under way, if there is one. */
  finish(): BattleRecord | undefined {
    const open = this.#open;
    this.#open = undefined;
    if (open === undefined) return undefined;
    const { rules } = open;
    const end = this.#waiting?.position ?? this.#position;
    // A log that was cut short may stop in the middle of a round.
    const isMidRound =
      end !== undefined && rules.winner(end) === undefined && askedIn(rules, end).length === 0;
    const cut = isMidRound ? this.#rounds.pop() : undefined;
    return { ...open, rounds: this.#rounds, end: cut?.position ?? end };
  }
}

function askedIn(rules: BattleRules, position: unknown): Side[] {
  return SIDES.filter((seat) => rules.choices(position, seat).length > 0);
}
