/** What a view of a battle holds. It is plain data, and part of the public API. */

export type Seat = "player" | "opponent";

export type StatName = "hp" | "attack" | "defense" | "special_attack" | "special_defense" | "speed";
export type StageName = Exclude<StatName, "hp"> | "accuracy" | "evasion";

export interface ConditionView {
  readonly id: string;
  /** The side that started it. */
  readonly by: Seat;
  /** Its layers or other count. Null where that was rolled in secret, as for sleep, or comes from hidden HP. */
  readonly count: number | null;
  /** In how many turns the count has changed, such as the turns slept. */
  readonly changes: number;
  /**
   * Counting the turn about to be played. Null if it has no limit, or one rolled in secret. Turns that the other
   * side's hidden item has added are left out until the usual ones have passed.
   */
  readonly turnsLeft: number | null;
  /** The move that it remembers. */
  readonly move: string | null;
  /** Where its starter stood, and for one on a single position of a side, which that is. Each is left out for the first. */
  readonly byPosition?: number;
  readonly position?: number;
}

export interface MoveView {
  readonly id: string;
  readonly pp: number;
  readonly maxPp: number;
}

export interface CreatureView {
  readonly name: string;
  /** Its present form. */
  readonly species: string;
  readonly level: number;
  readonly gender: "male" | "female" | null;
  readonly types: readonly string[];
  /** Null where the format has no Terastallization, and on the other side until it has happened. */
  readonly teraType: string | null;
  readonly terastallized: boolean;
  /** On the other side, in hundredths, rounded up. */
  readonly hp: number;
  readonly maxHp: number;
  /** Null for none, and on the other side also until it shows itself. */
  readonly item: string | null;
  readonly ability: string | null;
  /** False while the other side's item has not shown itself, so that it may hold anything. */
  readonly itemKnown: boolean;
  readonly usedItem: string | null;
  readonly ateBerry: boolean;
  readonly timesHit: number;
  readonly status: string | null;
  /** Only those that are not 0. */
  readonly stages: Readonly<Partial<Record<StageName, number>>>;
  /** Its status, if any, and its other conditions. */
  readonly conditions: readonly ConditionView[];
  /** On the other side, only those that it has shown. */
  readonly moves: readonly MoveView[];
  /** Null on the other side. */
  readonly stats: Readonly<Record<StatName, number>> | null;
  readonly friendship: number | null;
}

/** What the active creature has done and suffered since it came in. Each `...On` is a turn, or negative for never. */
export interface RecentView {
  readonly lastMove: string | null;
  readonly movesUsed: readonly string[];
  readonly tries: number;
  readonly enteredOn: number;
  readonly failedOn: number;
  /** Its ability, if it has been given one in place of its own. */
  readonly borrowedAbility: string | null;
  /** A replacement has been asked for, and whether that will keep its stages and conditions. */
  readonly isLeaving: boolean;
  readonly passing: boolean;
}

/** One of the places in which a side's creatures stand. */
export interface PositionView extends RecentView {
  /** An index into `team`, of whoever stands there or last did. */
  readonly index: number;
  /** Whom its last move was aimed at, as a choice names them, or 0. */
  readonly lastTarget: number;
  /** A fainted teammate is being chosen, to be revived. */
  readonly isReviving: boolean;
  readonly isTransformed: boolean;
  /** In the middle of a turn: it has yet to move. */
  readonly yetToMove: boolean;
  /** What it has chosen and not yet done, unless it is the other side's. */
  readonly choice: string | null;
  /** The index of the teammate that it is passing for. Only its own side knows. */
  readonly disguise: number | null;
}

export interface PreviewedCreature {
  readonly species: string;
  readonly level: number;
  readonly gender: "male" | "female" | null;
}

export interface FormatView {
  readonly id: string;
  /** How many fight at once on a side. */
  readonly actives: number;
  /** How many are brought after team preview. Null if there is none. */
  readonly picks: number | null;
  readonly gimmicks: readonly ("mega" | "terastallize")[];
}

export interface SideView {
  readonly trainer: string;
  /** It has no trainer, so it can be caught or fled from. */
  readonly isWild: boolean;
  /** The medicine and balls that are left. Empty on the other side. */
  readonly bag: readonly { readonly item: string; readonly count: number }[];
  readonly fleeTries: number;
  /** An index into `team`, for the first position. */
  readonly active: number;
  /** The same for each position. Null in team preview, and where nobody was left to come in. */
  readonly actives: readonly (number | null)[];
  /** Empty in team preview. A side that has fewer creatures than positions has fewer of these. */
  readonly positions: readonly PositionView[];
  /** The whole team as team preview showed it. Empty if there was none. */
  readonly preview: readonly PreviewedCreature[];
  /** Indices of those that take part, or have been picked so far. Empty on the other side. */
  readonly brought: readonly number[];
  readonly gimmicksUsed: FormatView["gimmicks"];
  /** How often one of its creatures has fainted. */
  readonly faints: number;
  /** Its order never changes. On the other side it holds those that have been out, in the order in which they came. */
  readonly team: readonly CreatureView[];
  /** How many more creatures the side has. */
  readonly unseen: number;
  /** Screens, hazards and the like. */
  readonly conditions: readonly ConditionView[];
  /** Of the first position, as `yetToMove` and `pendingMove` are. */
  readonly recent: RecentView;
  /** The last turn in which one of its creatures fainted, or negative for never. */
  readonly faintedOn: number;
  /** In the middle of a turn: its active creature has yet to move. */
  readonly yetToMove: boolean;
  /** That move, unless it is the other side's. */
  readonly pendingMove: string | null;
}

export interface BattleView {
  /** The turn about to be played. Replacing a creature belongs to the turn that is ending. */
  readonly turn: number;
  readonly format: FormatView;
  /** What is being chosen: who is brought, actions, who comes in during a turn, or who comes in after it. */
  readonly phase: "preview" | "actions" | "mid-turn" | "replacements" | "over";
  readonly weather: string | null;
  readonly terrain: string | null;
  /** Every condition on the field, the weather and terrain too. */
  readonly field: readonly ConditionView[];
  /** The last move that anybody used. */
  readonly lastMove: string | null;
  readonly sides: Readonly<Record<Seat, SideView>>;
}

/** What one seat knows. */
export interface SeatView extends BattleView {
  readonly seat: Seat;
  readonly choices: readonly string[];
  /** The position that they are for, from 0. Null if there are none, and in team preview. */
  readonly choosing: number | null;
}
