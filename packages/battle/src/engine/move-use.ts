import type { Category, Reach } from "@turnlog/battle-content";
import type { DataOf } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import type { Holder, MoveRule, TypeRule } from "./rules.ts";
import { IGNORE } from "./traits.ts";

export type Setback = DataOf<"MoveFailed">["reason"] | "missed";

/** One use of a move against one target, as hooks have changed it. A move with several targets has one for each. */
export class MoveUse {
  readonly move: MoveRule;
  readonly user: Fighter;
  /** For a move that is aimed at nobody, a foe. */
  readonly target: Fighter;
  /** The target before anything drew the move away. */
  picked: Fighter;
  /** The last move that anybody used before this one. */
  previous: string | null;
  /** The move or the hook's holder through which it is used, if it was not chosen. */
  caller: Holder | undefined = undefined;
  /** The priority of the move through which it is used, if it has that in place of its own. */
  lentPriority: number | undefined = undefined;
  /** Everybody at whom it is aimed, once that is settled. */
  targets: readonly Fighter[] | undefined = undefined;
  /** What kept it from this target. */
  setback: Setback | undefined = undefined;
  /** Those of its targets whom nothing kept it from. */
  landed: readonly MoveUse[] | undefined = undefined;
  /** None if it ignores types. */
  type: TypeRule | undefined;
  retypedBy: Holder | undefined = undefined;
  category: Category;
  reach: Reach | undefined;
  flags: readonly string[];
  ignores: number;
  power: number;
  accuracy: number;
  priority: number;
  /** In place of the move's own, or 0. */
  hits = 0;
  /** Multiplies what the chart says, and if it is not 0 replaces that. */
  effectivenessTimes = 1;
  fixedEffectiveness = 0;
  /** From 0 to 99, once an effect has asked for it. */
  roll = -1;
  hit = 0;
  /** How well it hits, once it has been aimed. */
  effectiveness = 1;
  hasMissed = false;
  hasWorked = false;
  /** Of the latest hit. Its `damage` is what was rolled, and then what was dealt. `isShielded` if a decoy took it. */
  critical = false;
  isFixed = false;
  damage = 0;
  isShielded = false;
  /** Some hit got past any decoy. One that deals no damage must have had an effect. */
  hasReached = false;
  /** Damage to the target, and that with the damage to its decoy. */
  dealt = 0;
  dealtInAll = 0;

  constructor(move: MoveRule, user: Fighter, target: Fighter = user.foe) {
    this.move = move;
    this.user = user;
    this.target = this.picked = target;
    this.previous = user.turn.battle.lastMove;
    this.ignores = move.ignores;
    this.type = move.ignores & IGNORE.types ? undefined : move.type;
    this.category = move.category;
    this.reach = move.aimedBy === undefined || user.hasType(move.aimedBy) ? move.reach : undefined;
    this.flags = move.flags;
    this.power = move.power;
    this.accuracy = move.accuracy;
    this.priority = move.priority;
  }

  /** The same use, not yet set up, against somebody else. */
  against(target: Fighter): MoveUse {
    const use = new MoveUse(this.move, this.user, target);
    use.picked = this.picked;
    use.previous = this.previous;
    use.caller = this.caller;
    use.lentPriority = this.lentPriority;
    use.roll = this.roll;
    return use;
  }

  get offense(): "attack" | "special_attack" | "defense" | "foe_attack" {
    return this.move.offense ?? (this.category === "special" ? "special_attack" : "attack");
  }

  get defense(): "defense" | "special_defense" {
    return this.move.defense ?? (this.category === "special" ? "special_defense" : "defense");
  }

  /** The creature that it is aimed at, unless that is its user or nobody. */
  get partner(): Fighter | undefined {
    return this.reach === undefined || this.target === this.user ? undefined : this.target;
  }
}
