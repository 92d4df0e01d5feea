/** What an onlooker is told of a battle's events. It is plain data, and part of the public API. */
import type { CreatureView, Seat, StageName } from "./seat-view.ts";

/** A creature, by the name under which the onlooker knows it. */
export interface Subject {
  readonly side: Seat;
  readonly name: string;
  /** From 0. Null on the bench. */
  readonly position: number | null;
}

/** As in a view, so the other side's is in hundredths. */
export type Vitals = Pick<CreatureView, "hp" | "maxHp" | "status">;

/** A condition, ability, item or move, or with `kind` `recoil` or `drain` that effect of a move. */
export interface Cause {
  readonly kind: string;
  readonly id: string;
}

interface ConditionChange {
  readonly condition: string;
  /** Whom or which side it lies on. With neither, it is on the field. */
  readonly who?: Subject;
  readonly side?: Seat;
  /** The move that it remembers. */
  readonly move: string | null;
}

export interface SeatEventData {
  TurnStarted: { readonly turn: number };
  SwitchedIn: { readonly who: Subject; readonly creature: CreatureView; readonly forced: boolean };
  /** The one that stood there turns out to be this one. */
  Unmasked: { readonly who: Subject; readonly creature: CreatureView };
  PositionsSwapped: { readonly who: Subject };
  /** A move that is `called` by an effect, or that `goesOn` from an earlier turn, costs no PP. */
  MoveUsed: {
    readonly who: Subject;
    readonly move: string;
    readonly target: Subject | null;
    readonly called: boolean;
    readonly goesOn: boolean;
  };
  MovePrevented: { readonly who: Subject; readonly cause: Cause | null };
  MoveFailed: {
    readonly who: Subject;
    readonly target: Subject;
    readonly reason: "missed" | "failed" | "immune" | "blocked" | "guarded";
  };
  /** The change of HP follows, if there is one to see. */
  Hit: { readonly who: Subject; readonly critical: boolean; readonly effectiveness: number };
  HpChanged: {
    readonly who: Subject;
    readonly vitals: Vitals;
    readonly by: number;
    readonly cause: Cause | null;
  };
  Fainted: { readonly who: Subject };
  StageChanged: { readonly who: Subject; readonly stat: StageName; readonly by: number };
  /** Again for each layer that a side's condition gains. */
  ConditionStarted: ConditionChange;
  ConditionEnded: ConditionChange;
  /** It is seen to hold this, or has been given it. */
  ItemShown: { readonly who: Subject; readonly item: string };
  ItemLost: { readonly who: Subject; readonly item: string };
  /** With `given`, it has this in place of its own. */
  AbilityShown: { readonly who: Subject; readonly ability: string; readonly given: boolean };
  /** It is seen to know a move that it has not used. */
  MoveShown: { readonly who: Subject; readonly move: string };
  TypesChanged: { readonly who: Subject; readonly types: readonly string[] };
  Terastallized: { readonly who: Subject; readonly type: string };
  FormChanged: {
    readonly who: Subject;
    readonly creature: CreatureView;
    readonly lasting: boolean;
    readonly mega: boolean;
  };
  Transformed: { readonly who: Subject; readonly into: Subject };
  BattleEnded: { readonly winner: Seat | null };
}

export type SeatEvent = {
  [Type in keyof SeatEventData]: { readonly type: Type; readonly data: SeatEventData[Type] };
}[keyof SeatEventData];
