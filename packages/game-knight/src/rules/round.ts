import { entry, otherSide, type Random, type Side } from "@turnlog/core";
import type { Battle } from "../model/battle.ts";
import type { Ability, Content, Effect, Potion } from "../model/content.ts";
import type { BattleEvent, Condition } from "../model/events.ts";
import { evolveFight } from "../model/evolve.ts";
import type { In } from "../model/state.ts";
import { abilitiesOfEnemy } from "./abilities.ts";
import { type Cover, coverOf, NO_COVER, powerOf, soften } from "./damage.ts";
import { has, percentIn, percentOf, pointsOf } from "./effects.ts";
import type { Rules } from "./versions.ts";

/**
 * The hero's action and all that follows until the hero is asked again. Each event is folded as it is
 * recorded, so the rules read the same state that a replay will.
 */
export class Round {
  readonly events: BattleEvent[] = [];
  readonly #rules: Rules;
  readonly #content: Content;
  readonly #random: Random;
  #state: In<"battling">;
  #heroLostTurn = false;

  constructor(rules: Rules, state: In<"battling">, content: Content, random: Random) {
    this.#rules = rules;
    this.#state = state;
    this.#content = content;
    this.#random = random;
  }

  get battle(): Battle {
    return this.#state.battle;
  }

  useAbility({ id, mana: cost, effects }: Ability): this {
    const manaLeft = this.battle.player.mana - cost;
    this.#record({ type: "AbilityUsed", data: { side: "player", ability: id, cost, manaLeft } });
    return this.#finish(effects);
  }

  drink({ id, effects }: Potion): this {
    this.#record({ type: "PotionDrunk", data: { potion: id } });
    return this.#finish(effects);
  }

  #finish(effects: readonly Effect[]): this {
    this.#apply("player", effects, powerOf(this.#state.hero, this.#content));
    this.#enemyTurn();
    if (this.#skips("player")) {
      this.#heroLostTurn = true;
      this.#enemyTurn();
    }
    if (this.battle.outcome === "undecided" && this.battle.idleTurns >= this.#rules.stalemateTurns) {
      this.#record({ type: "BattleEnded", data: { winner: null } });
    }
    return this;
  }

  #enemyTurn(): void {
    if (this.battle.outcome !== "undecided") return;
    if (this.#skips("opponent")) {
      if (this.#rules.waryEnemies) {
        this.#record({
          type: "ConditionGained",
          data: { side: "opponent", condition: "wary", percent: 100 },
        });
      }
      return;
    }
    const enemy = entry(this.#content.enemies, this.battle.enemy);
    const { id, effects } = this.#random.pick(abilitiesOfEnemy(enemy, this.#content));
    this.#record({ type: "AbilityUsed", data: { side: "opponent", ability: id, cost: 0, manaLeft: 0 } });
    this.#apply("opponent", effects, enemy.damage + this.#random.int(-enemy.spread, enemy.spread));
  }

  #skips(side: Side): boolean {
    const stunned = this.battle.outcome === "undecided" && this.battle[side].conditions.stun > 0;
    if (stunned) this.#record({ type: "TurnSkipped", data: { side } });
    return stunned;
  }

  /** Damage comes first and the rest follows, so the order in which a pack lists effects never matters. */
  #apply(side: Side, listed: readonly Effect[], power: number): void {
    const attacking = has(listed, "damage");
    if (attacking && this.battle[otherSide(side)].conditions.dodge > 0) {
      this.#record({ type: "AttackDodged", data: { side } });
      return;
    }
    const effects = listed.filter(({ chance }) => this.#random.chance(chance, 100));
    let dealt = 0;
    for (const effect of effects) {
      if (effect.effect === "damage" && this.battle[otherSide(side)].hp > 0) {
        dealt += this.#strike(side, pointsOf(effect, power), effects);
      }
    }
    for (const effect of effects) this.#follow(side, effect, attacking, dealt);
    if (this.battle[otherSide(side)].hp === 0) this.#record({ type: "BattleEnded", data: { winner: side } });
  }

  /** Returns the damage that got through. */
  #strike(side: Side, force: number, effects: readonly Effect[]): number {
    const target = otherSide(side);
    const { conditions } = this.battle[side];
    const criticals = effects.filter(({ effect }) => effect === "critical").map(percentIn);
    const multiplier = Math.max(conditions.critical, ...criticals);
    const critical = multiplier > 0;
    const piercing = conditions.pierce > 0 || has(effects, "pierce");
    const hit = soften(
      critical ? percentOf(force, multiplier) : force,
      piercing ? NO_COVER : this.#coverOf(target),
    );
    const hpLeft = Math.max(0, this.battle[target].hp - hit.damage);
    this.#record({ type: "DamageDealt", data: { side, ...hit, critical, piercing, hpLeft } });
    if (hit.absorbed > 0) {
      this.#record({ type: "ArmourWorn", data: { durability: this.#state.hero.durability - hit.absorbed } });
    }
    if (hpLeft === 0) this.#fall(target);
    return hit.damage;
  }

  #coverOf(side: Side): Cover {
    const { block } = this.battle[side].conditions;
    return side === "player" ? coverOf(this.#state.hero, block, this.#content) : { ...NO_COVER, block };
  }

  #fall(side: Side): void {
    const { maxHp, conditions } = this.battle[side];
    this.#record({ type: "Fainted", data: { side } });
    if (conditions.revive === 0) return;
    this.#record({ type: "Revived", data: { side, hp: Math.max(1, percentOf(maxHp, conditions.revive)) } });
  }

  #follow(side: Side, effect: Effect, attacking: boolean, dealt: number): void {
    const user = this.battle[side];
    switch (effect.effect) {
      case "heal":
        this.#heal(side, pointsOf(effect, user.maxHp), false);
        break;
      case "drain":
        this.#heal(side, pointsOf(effect, dealt), true);
        break;
      case "mana": {
        const amount = Math.min(pointsOf(effect, user.maxMana), user.maxMana - user.mana);
        if (user.maxMana > 0)
          this.#record({ type: "ManaRestored", data: { side, amount, mana: user.mana + amount } });
        break;
      }
      case "stun":
        // A hero never loses two turns running, or an enemy could keep the player from ever being asked.
        if (!this.#heroLostTurn && this.battle[otherSide(side)].conditions.wary === 0) {
          this.#give(otherSide(side), "stun", effect);
        }
        break;
      case "critical":
      case "pierce":
        // In an attack these have had their say. On their own they wait for the next one.
        if (!attacking) this.#give(side, effect.effect, effect);
        break;
      case "revive":
        if (side === "player" && !user.risen) this.#give(side, "revive", effect);
        break;
      case "dodge":
      case "block":
        this.#give(side, effect.effect, effect);
        break;
      case "damage":
        break;
    }
  }

  #heal(side: Side, most: number, drained: boolean): void {
    const { hp, maxHp } = this.battle[side];
    const amount = Math.min(most, maxHp - hp);
    if (amount > 0 || !drained)
      this.#record({ type: "Healed", data: { side, amount, drained, hp: hp + amount } });
  }

  #give(side: Side, condition: Condition, effect: Effect): void {
    if (this.battle.player.hp === 0 || this.battle.opponent.hp === 0) return;
    this.#record({ type: "ConditionGained", data: { side, condition, percent: percentIn(effect) } });
  }

  #record(event: BattleEvent): void {
    this.events.push(event);
    this.#state = evolveFight(this.#state, event);
  }
}
