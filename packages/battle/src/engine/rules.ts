/** Content as the battle runs it: effects as closures, hooks by point, and names resolved. */

import type {
  BattleContent,
  Category,
  Condition,
  ElementType,
  Item,
  Move,
  Others,
  Range,
  Reach,
  Species,
  Target,
} from "@turnlog/battle-content";
import type { Stats } from "@turnlog/formulas";
import type { Build, Source } from "../state/events.ts";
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
  statsOf(build: Build): Stats;
  hasMoveThatLimitsItself(moves: readonly string[]): boolean;
}

export type CompiledTest = (subject: Fighter, context: Context) => boolean;
export type Formula = (subject: Fighter, context: Context) => number;
/** Says whether it did anything. */
export type CompiledAction = (subject: Fighter, context: Context) => boolean;

export type Modify = (context: Context) => void;

export interface EffectRule {
  readonly applies: CompiledTest | undefined;
  readonly chance: number | undefined;
  readonly say: string | undefined;
  /** False if it cannot even start, in which case nothing of it happens. */
  readonly start: CompiledAction | undefined;
  readonly onSubject: CompiledAction | undefined;
  readonly onUser: CompiledAction | undefined;
  readonly onFoe: CompiledAction | undefined;
  readonly against: Others | undefined;
  /** Ranks the others, for an effect that takes them in an order of its own. */
  readonly inOrder: ((others: readonly Fighter[]) => readonly Fighter[]) | undefined;
  /** It tests, measures or acts on the foe, so with two foes it matters which is meant. */
  readonly involvesFoe: boolean;
}

export const HEARS = { self: 1, partner: 2, ally: 4, foe: 8 } as const;

export interface HookRule {
  readonly effect: EffectRule;
  readonly order: number;
  /** The bits of `HEARS`: how its holder may stand to the creature that it watches. */
  readonly hears: number;
  /** It watches the target of the creature at whose hook point it runs. */
  readonly isMirrored: boolean;
  readonly stacks: boolean;
  readonly modify: Modify | undefined;
  /** Its modifier is something that an onlooker would notice. */
  readonly shows: boolean;
}

/** Anything with hooks: a type, condition, ability, item or move. */
export interface Holder {
  readonly id: string;
  readonly source: Source;
  /** By the index of their point. */
  readonly hooks: readonly (readonly HookRule[] | undefined)[];
  /** The bits of the points at which it listens to its holder, and to others. */
  readonly ownLow: number;
  readonly ownHigh: number;
  readonly otherLow: number;
  readonly otherHigh: number;
  readonly traits: number;
  readonly immuneTo: readonly string[];
  readonly overlooks: readonly string[];
  readonly countsAs: readonly string[];
  readonly pierces: readonly string[];
}

export interface TypeRule {
  readonly id: string;
  readonly data: ElementType;
  readonly holder: Holder | undefined;
  readonly index: number;
  /** By the index of the defending type. */
  readonly against: readonly number[];
  readonly boostsOnce: boolean;
  readonly needsGround: boolean;
  readonly isAirborne: boolean;
}

export interface SpeciesRule {
  readonly id: string;
  readonly data: Species;
  readonly types: readonly TypeRule[];
  /** Its own id, and those of what it is a form of. */
  readonly family: readonly string[];
  /** Itself and the other forms of its family, the closest first. */
  readonly kin: readonly Species[];
  /** The forms that it takes by Mega Evolution, and on Terastallizing. */
  readonly megas: readonly Species[];
  readonly teraForm: Species | undefined;
  /** Some form of its family comes of Terastallizing. */
  readonly hasTeraKin: boolean;
  /** An item has changed it into this, as a Mega Stone would. */
  readonly isFormOfItem: boolean;
  /** The items that one of its family's forms needs, which cannot be taken from it or given to it. */
  readonly boundItems: readonly string[];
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
  readonly changesTypes: boolean;
  readonly isAtPosition: boolean;
  readonly isQuiet: boolean;
}

export interface MoveRule {
  readonly id: string;
  readonly data: Move;
  /** As it is offered in a single battle. */
  readonly choice: string;
  /** With each target and gimmick. Text that was made anew for each turn would be slow to compare. */
  readonly choices: readonly string[];
  readonly holder: Holder;
  readonly hasHooks: boolean;
  /** Its own hooks can stop it or knock out its user. Only bots ask. */
  readonly isUnreliable: boolean;
  readonly attack: Source;
  readonly type: TypeRule;
  readonly category: Category;
  readonly target: Target;
  readonly reach: Reach | undefined;
  readonly aimedBy: string | undefined;
  /** 0 for none. */
  readonly power: number;
  readonly accuracy: number;
  readonly priority: number;
  readonly critical: number;
  readonly flags: readonly string[];
  readonly offense: Move["offense"];
  readonly defense: Move["defense"];
  readonly ignores: number;
  readonly hits: Range | undefined;
  readonly eachHitCanMiss: boolean;
  readonly drain: number;
  readonly recoil: number;
  readonly charge: string | undefined;
  readonly delay: string | undefined;
  readonly alsoType: TypeRule | undefined;
  readonly against: ReadonlyMap<string, number> | undefined;
  readonly effects: readonly EffectRule[];
  readonly hasSideEffects: boolean;
  readonly inflicts: readonly string[];
}
