/** Content as the battle runs it: effects as closures, hooks by point, and names resolved. */
import type { BattleContent, Condition, ElementType, Item, Move, Species } from "../content/content.ts";
import type { Range } from "../content/figures.ts";
import type { Category, Target } from "../content/words.ts";
import type { Source } from "../state/events.ts";
import type { Context } from "./context.ts";
import type { Fighter } from "./fighter.ts";

export interface Rulebook<Content extends BattleContent = BattleContent> {
  readonly content: Content;
  readonly fallback: MoveRule;
  readonly type: (id: string) => TypeRule;
  readonly move: (id: string) => MoveRule;
  readonly condition: (id: string) => ConditionRule;
  readonly ability: (id: string) => Holder;
  readonly item: (id: string) => ItemRule;
  readonly species: (id: string) => SpeciesRule;
  /** A short cut past parsing, for the moves that have been compiled. */
  moveOfferedAs(choice: string): MoveRule | undefined;
  hasMoveThatLimitsItself(moves: readonly string[]): boolean;
}

export type CompiledTest = (subject: Fighter, context: Context) => boolean;
export type Formula = (subject: Fighter, context: Context) => number;
/** Says whether it did anything. */
export type CompiledAction = (subject: Fighter, context: Context) => boolean;

export interface EffectRule {
  readonly applies: CompiledTest | undefined;
  readonly chance: number | undefined;
  readonly say: string | undefined;
  /** False if it cannot even start, in which case nothing of it happens. */
  readonly start: CompiledAction | undefined;
  readonly onSubject: CompiledAction | undefined;
  readonly onUser: CompiledAction | undefined;
  readonly onFoe: CompiledAction | undefined;
}

export interface HookRule {
  readonly effect: EffectRule;
  readonly order: number;
  readonly hearsOwn: boolean;
  readonly hearsFoe: boolean;
  readonly modify: ((context: Context) => void) | undefined;
  /** Its modifier is something that an onlooker would notice. */
  readonly shows: boolean;
}

/** Anything with hooks: a type, condition, ability, item or move. */
export interface Holder {
  readonly id: string;
  readonly source: Source;
  /** By the index of their point. */
  readonly hooks: readonly (readonly HookRule[] | undefined)[];
  /** The bits of the points at which it listens to its holder, and to the foe. */
  readonly ownLow: number;
  readonly ownHigh: number;
  readonly foeLow: number;
  readonly foeHigh: number;
  readonly traits: number;
  readonly immuneTo: readonly string[];
}

export interface TypeRule {
  readonly id: string;
  readonly data: ElementType;
  readonly holder: Holder | undefined;
  readonly index: number;
  /** By the index of the defending type. */
  readonly against: readonly number[];
  readonly needsGround: boolean;
  readonly isAirborne: boolean;
}

export interface SpeciesRule {
  readonly data: Species;
  readonly types: readonly TypeRule[];
}

export interface ItemRule {
  readonly id: string;
  readonly data: Item;
  readonly holder: Holder;
}

export interface ConditionRule {
  readonly id: string;
  readonly data: Condition;
  readonly kind: Condition["kind"];
  readonly holder: Holder;
  readonly traits: number;
  readonly turns: Range | undefined;
  readonly count: Range;
  readonly countFrom: Formula | undefined;
  readonly maxCount: number | undefined;
  readonly endOrder: number;
  readonly removesType: string | undefined;
  readonly isQuiet: boolean;
}

export interface MoveRule {
  readonly id: string;
  readonly data: Move;
  readonly choice: string;
  readonly holder: Holder;
  readonly hasHooks: boolean;
  /** Its own hooks can stop it or knock out its user. Only bots ask. */
  readonly isUnreliable: boolean;
  readonly attack: Source;
  readonly type: TypeRule;
  readonly category: Category;
  readonly target: Target;
  /** 0 for none. */
  readonly power: number;
  readonly accuracy: number;
  readonly priority: number;
  readonly critical: number;
  readonly flags: readonly string[];
  readonly ignores: number;
  readonly hits: Range | undefined;
  readonly eachHitCanMiss: boolean;
  readonly drain: number;
  readonly recoil: number;
  readonly charge: string | undefined;
  readonly delay: string | undefined;
  readonly offense: NonNullable<Move["offense"]>;
  readonly defense: NonNullable<Move["defense"]>;
  readonly against: ReadonlyMap<string, number> | undefined;
  readonly effects: readonly EffectRule[];
  readonly hasSideEffects: boolean;
  readonly inflicts: readonly string[];
}
