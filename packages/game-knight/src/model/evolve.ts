import { type Battle, evolveBattle, openBattle } from "./battle.ts";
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
      return isBattle(state, "undecided") ? evolveFight(state, event) : state;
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
      return whileShopping(state, (hero) => ({
        potions: restocked(hero, event.data.potion, 1),
        coins: event.data.coinsLeft,
      }));
    case "WeaponBought":
      return whileShopping(state, () => ({ weapon: event.data.weapon, coins: event.data.coinsLeft }));
    case "ArmourBought": {
      const { armour, durability, coinsLeft } = event.data;
      return whileShopping(state, () => ({ armour, durability, coins: coinsLeft }));
    }
    case "ArmourRepaired":
      return whileShopping(state, () => ({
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
      return afterWin(state, () => ({ experience: event.data.total }));
    case "CoinsGained":
      return afterWin(state, () => ({ coins: event.data.total }));
    case "KeyDropped":
      return afterWin(state, ({ keys }) => ({ keys: [...new Set([...keys, event.data.key])] }));
    case "LevelGained":
      return afterWin(state, () => event.data);
    case "HeroRested":
      return isBattle(state, "draw") || (isBattle(state, "player") && state.location !== null)
        ? { phase: "travelling", hero: state.hero }
        : state;
    case "GameWon":
      return isBattle(state, "player") && state.location === null ? { ...state, phase: "over" } : state;
    case "HeroDied":
      return isBattle(state, "opponent") ? { ...state, phase: "over" } : state;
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

function isBattle<Outcome extends Battle["outcome"]>(
  state: State,
  outcome: Outcome,
): state is In<"battling"> & { readonly battle: { readonly outcome: Outcome } } {
  return state.phase === "battling" && state.battle.outcome === outcome;
}

type HeroChange = (hero: Hero) => Partial<Hero>;

function whileShopping(state: State, change: HeroChange): State {
  return state.phase === "shopping" ? { ...state, hero: { ...state.hero, ...change(state.hero) } } : state;
}

/** A win in the castle ends the game, and gives nothing more. */
function afterWin(state: State, change: HeroChange): State {
  if (!isBattle(state, "player") || state.location === null) return state;
  return { ...state, hero: { ...state.hero, ...change(state.hero) } };
}
