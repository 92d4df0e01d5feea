import { evolveBattle, openBattle } from "./battle/battle.ts";
import type { BattleEvent, Event } from "./events.ts";
import { carried, type Hero, type In, type State } from "./state.ts";

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "AbilityUsed":
    case "PotionDrunk":
    case "TurnSkipped":
    case "AttackDodged":
    case "DamageDealt":
    case "ArmourWorn":
    case "Healed":
    case "ManaRestored":
    case "ConditionGained":
    case "Fainted":
    case "Revived":
    case "BattleEnded":
      return state.phase === "battling" ? evolveFight(state, event) : state;
    case "HeroNamed":
      return state.phase === "naming-hero" ? { phase: "choosing-class", name: event.data.name } : state;
    case "HeroCreated":
      if (state.phase !== "choosing-class") return state;
      return { phase: "travelling", hero: { ...event.data, level: 1, experience: 0, potions: [], keys: [] } };
    case "LocationReached":
      if (state.phase !== "travelling" && state.phase !== "at-location") return state;
      return { phase: "at-location", hero: state.hero, encounter: event.data };
    case "MerchantVisited":
      return state.phase === "at-location" ? { ...state, phase: "shopping" } : state;
    case "PotionBought":
      return withHero(state, "shopping", (hero) => ({
        potions: restocked(hero, event.data.potion, 1),
        coins: event.data.coinsLeft,
      }));
    case "WeaponBought":
      return withHero(state, "shopping", () => ({ weapon: event.data.weapon, coins: event.data.coinsLeft }));
    case "ArmourBought": {
      const { armour, durability, coinsLeft } = event.data;
      return withHero(state, "shopping", () => ({ armour, durability, coins: coinsLeft }));
    }
    case "ArmourRepaired":
      return withHero(state, "shopping", () => ({
        durability: event.data.durability,
        coins: event.data.coinsLeft,
      }));
    case "MerchantLeft":
      return state.phase === "shopping" ? { ...state, phase: "at-location" } : state;
    case "CastleEntered":
      return state.phase === "at-location" ? { phase: "travelling", hero: state.hero } : state;
    case "BattleStarted": {
      if (state.phase !== "travelling" && state.phase !== "at-location") return state;
      const location = state.phase === "at-location" ? state.encounter.location : null;
      return {
        phase: "battling",
        hero: state.hero,
        location,
        battle: openBattle(state.hero.stats, event.data),
      };
    }
    case "ExperienceGained":
      return withHero(state, "battling", () => ({ experience: event.data.total }));
    case "CoinsGained":
      return withHero(state, "battling", () => ({ coins: event.data.total }));
    case "KeyDropped":
      return withHero(state, "battling", ({ keys }) => ({ keys: [...new Set([...keys, event.data.key])] }));
    case "LevelGained":
      return withHero(state, "battling", () => event.data);
    case "HeroRested":
      return state.phase === "battling" ? { phase: "travelling", hero: state.hero } : state;
    case "GameWon":
    case "HeroDied":
      return state.phase === "battling" ? { ...state, phase: "over" } : state;
  }
}

/** Potions and armour outlast the battle, so what happens to them is kept with the hero. */
export function evolveFight(state: In<"battling">, event: BattleEvent): In<"battling"> {
  const { hero } = state;
  if (event.type === "ArmourWorn") return { ...state, hero: { ...hero, ...event.data } };
  if (event.type !== "PotionDrunk") return { ...state, battle: evolveBattle(state.battle, event) };
  return { ...state, hero: { ...hero, potions: restocked(hero, event.data.potion, -1) } };
}

function restocked(hero: Hero, id: string, change: number): Hero["potions"] {
  const count = carried(hero, id) + change;
  const others = hero.potions.filter((stack) => stack.id !== id);
  return count > 0 ? [...others, { id, count }] : others;
}

function withHero(
  state: State,
  phase: "shopping" | "battling",
  change: (hero: Hero) => Partial<Hero>,
): State {
  return state.phase === phase ? { ...state, hero: { ...state.hero, ...change(state.hero) } } : state;
}
