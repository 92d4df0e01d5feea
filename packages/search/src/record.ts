import {
  type BattleRules,
  BattleTracker,
  type Beat,
  beatsAt,
  isEngineEvent,
  type LoggedBattle,
  type Step,
} from "@turnlog/core";

/** One of the player's choices, and all that followed until the next. */
export interface RecordedChoice {
  readonly turn: number;
  readonly revision: number;
  /** The true position in which it was made. */
  readonly position: unknown;
  readonly choice: string;
  readonly beats: Beat[];
}

export interface BattleRecord {
  readonly battle: LoggedBattle;
  readonly rules: BattleRules;
  readonly choices: RecordedChoice[];
  /** Where an unfinished battle stands. */
  position: unknown;
}

/** Gathers the battles of a game that has the `battles` capability, from its steps in order. */
export class BattleRecorder {
  readonly #tracker = new BattleTracker();
  #open: BattleRecord | undefined;

  /** Returns a battle's record when this step ends it. */
  follow({ before, event, after }: Step): BattleRecord | undefined {
    const { battles } = before.game;
    if (battles === undefined || isEngineEvent(event)) return undefined;
    const beats = beatsAt(before, event);
    const battle = this.#tracker.follow(event, beats);
    if (battle)
      this.#open = { battle, rules: battles.rulesOf(after.pinned.content), choices: [], position: undefined };
    const open = this.#open;
    if (open === undefined) return undefined;
    const { position, rules, choices } = open;
    const choice = battles.choiceIn(event, "player");
    if (choice !== undefined && position !== undefined && rules.choices(position, "player").includes(choice))
      choices.push({ turn: open.battle.turns, revision: event.revision, position, choice, beats: [] });
    choices.at(-1)?.beats.push(...beats);
    open.position = battles.positionIn(after.state) ?? position;
    return open.battle.result === "unfinished" ? undefined : this.finish();
  }

  /** Call after the last step. Returns the battle that is still under way, if there is one. */
  finish(): BattleRecord | undefined {
    const open = this.#open;
    this.#open = undefined;
    return open;
  }
}
