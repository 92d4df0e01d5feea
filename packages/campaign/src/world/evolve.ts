/** The campaign's fold. It only records: no dice, no formulas and no content. */

import type { Battle } from "@turnlog/battle";
import { type BattleEvent, type Health, type Stack, TEAM_SIZE } from "@turnlog/battle";
import { MOVE_SLOTS } from "@turnlog/formulas";
import type { Challenge } from "../content/challenges.ts";
import {
  type Campaign,
  type Companion,
  type Counts,
  companionAt,
  hasSeen,
  type Offer,
  withMore,
} from "./campaign.ts";
import type { Newcomer, Trial, WorldData, WorldEvent } from "./events.ts";

export function newCampaign(
  { name, place, money, bag }: WorldData<"TrainerCreated">,
  trial: Trial | null,
  challenges: readonly Challenge[] = [],
): Campaign {
  return {
    trainer: name,
    trial,
    starter: null,
    place,
    healer: place,
    visited: [],
    beaten: [],
    badges: [],
    isWon: false,
    ending: null,
    challenges,
    hunted: [],
    isLost: false,
    flags: {},
    met: [],
    scene: null,
    money,
    bag: countsOf(bag),
    creatures: [],
    party: [],
    offers: [],
    isOfferUnasked: false,
    naming: null,
    seen: {},
    owned: [],
    defeats: {},
    encounters: {},
    lastLostTo: null,
    encountersSinceDefeat: 0,
  };
}

export function evolveCampaign(campaign: Campaign, event: WorldEvent): Campaign {
  const { bag, place, scene } = campaign;
  const { type, data } = event;
  switch (type) {
    case "ChallengesTaken":
      return { ...campaign, ...data };
    case "SceneStarted":
      return {
        ...campaign,
        met: data.kind === "person" ? including(campaign.met, data.id) : campaign.met,
        scene: { kind: data.kind, stack: [], steps: 0, awaits: null, lastSaid: null },
      };
    case "ScenePaused":
      return { ...campaign, scene: scene && { ...scene, ...data } };
    case "Said":
      return { ...campaign, scene: scene && { ...scene, lastSaid: data } };
    case "SceneEnded":
      return { ...campaign, scene: null };
    case "FlagSet":
      return { ...campaign, flags: { ...campaign.flags, [data.flag]: data.value } };
    case "ItemTaken":
      return { ...campaign, bag: withMore(bag, data.item, -data.count) };
    case "CreatureReceived":
      return joined(campaign, data, null, data.to);
    case "StarterChosen":
      return joined({ ...campaign, starter: data.species }, data);
    case "RoadSkipped": {
      const { teammates, bag: stacks, ...progress } = data;
      const skipped: Campaign = { ...campaign, ...progress, bag: countsOf(stacks) };
      return teammates.reduce((before, each) => joined(before, each), skipped);
    }
    case "PlaceEntered":
      return { ...campaign, place: data.place, visited: including(campaign.visited, data.place) };
    case "PartyHealed":
      return {
        ...campaign,
        healer: place,
        creatures: campaign.creatures.map((each) => ({ ...each, health: null })),
      };
    case "ItemReceived":
      return { ...campaign, bag: withMore(bag, data.item, data.count) };
    case "ItemBought":
      return { ...campaign, money: data.money, bag: withMore(bag, data.item, data.count) };
    case "ItemSold":
      return { ...campaign, money: data.money, bag: withMore(bag, data.item, -data.count) };
    case "PartyArranged":
      return data.party.every((number) => companionAt(campaign, number))
        ? { ...campaign, party: data.party }
        : campaign;
    case "WildEncountered":
      return {
        ...campaign,
        encounters: withMore(campaign.encounters, place, 1),
        encountersSinceDefeat: campaign.encountersSinceDefeat + 1,
        hunted: data.catchable ? including(campaign.hunted, place) : campaign.hunted,
      };
    case "CreatureCaught":
      return joined(campaign, data, data.health, data.to);
    case "TrainerBeaten":
      return { ...campaign, beaten: including(campaign.beaten, data.trainer) };
    case "LeaderBeaten":
      return {
        ...campaign,
        beaten: including(campaign.beaten, data.leader),
        badges: including(campaign.badges, data.badge),
      };
    case "MoneyGained":
    case "MoneyLost":
    case "MoneyPaid":
      return { ...campaign, money: data.money };
    case "GameWon":
      return { ...campaign, isWon: true, ending: data.ending ?? null };
    case "RunLost":
      return { ...campaign, isLost: true };
    case "PartyReturned":
      return changeEach(campaign, data.members, (one, { health, item }) => ({
        ...one,
        health,
        build: { ...one.build, item },
      }));
    case "EffortGained":
      return changeEach(campaign, data.members, (one, { evs }) => ({ ...one, build: { ...one.build, evs } }));
    case "ExperienceGained":
      return changeEach(campaign, data.members, (one, { total }) => ({ ...one, experience: total }));
    case "BattleClosed":
      return { ...campaign, isOfferUnasked: true };
    case "TrialStarted":
    case "TrainerCreated":
    case "TrainerChallenged":
    case "Answered":
    case "ChapterStarted":
    case "Lacked":
      return campaign;
    default: {
      const one = companionAt(campaign, data.creature);
      return one ? evolveCreature(campaign, one, event) : campaign;
    }
  }
}

type CreatureEvent = Extract<WorldEvent, { data: { creature: number } }>;

function evolveCreature(campaign: Campaign, one: Companion, { type, data }: CreatureEvent): Campaign {
  const { number, build, health } = one;
  const { bag, offers } = campaign;
  const changed = (changes: Partial<Companion>): Campaign => ({
    ...campaign,
    creatures: campaign.creatures.with(number, { ...one, ...changes }),
  });
  const offersBut = (move: string): Offer[] =>
    offers.filter((offer) => offer.creature !== number || offer.move !== move);
  switch (type) {
    case "ItemUsed":
      return { ...changed({ health: data.health ?? health }), bag: withMore(bag, data.item, -1) };
    case "HeldItemChanged": {
      const returned = build.item === null ? bag : withMore(bag, build.item, 1);
      const left = data.item === null ? returned : withMore(returned, data.item, -1);
      return { ...changed({ build: { ...build, item: data.item } }), bag: left };
    }
    case "CreatureLeft": {
      const departure = { how: data.how, foe: data.foe, place: campaign.place };
      return {
        ...changed({ build: { ...build, item: null }, departure }),
        party: campaign.party.filter((each) => each !== number),
        bag: build.item === null ? bag : withMore(bag, build.item, 1),
        offers: offers.filter(({ creature }) => creature !== number),
      };
    }
    case "NamingStarted":
      return { ...campaign, naming: number };
    case "CreatureNamed":
      return { ...changed({ build: { ...build, name: data.name } }), naming: null };
    case "LevelGained": {
      const { level, friendship, hp } = data;
      return changed({ build: { ...build, level, friendship }, health: health && { ...health, hp } });
    }
    case "Evolved": {
      const { into: species, name, ability, hp } = data;
      const grown = { build: { ...build, species, name, ability }, health: health && { ...health, hp } };
      return owning(changed(grown), species);
    }
    case "MoveLearned": {
      if (build.moves.length >= MOVE_SLOTS || build.moves.includes(data.move)) return campaign;
      const taught = changed({
        build: { ...build, moves: [...build.moves, data.move] },
        health: health && { ...health, pp: [...health.pp, data.pp] },
      });
      return { ...taught, offers: offersBut(data.move) };
    }
    case "MoveForgotten": {
      const slot = build.moves.indexOf(data.move);
      if (slot < 0 || build.moves.length === 1) return campaign;
      return changed({
        build: { ...build, moves: build.moves.toSpliced(slot, 1) },
        health: health && { ...health, pp: health.pp.toSpliced(slot, 1) },
      });
    }
    case "MoveOffered":
      return { ...campaign, offers: [...offersBut(data.move), data], isOfferUnasked: false };
    case "MoveDeclined":
      return { ...campaign, offers: offersBut(data.move) };
  }
}

/** What a battle's event means beyond the battle. `trainer` is the opponent, or null for a wild creature. */
export function followBattle(
  campaign: Campaign,
  trainer: string | null,
  battle: Battle,
  { type, data }: BattleEvent,
): Campaign {
  switch (type) {
    case "SwitchedIn": {
      const species = battle[data.side].team[data.index]?.member.build.species;
      return species === undefined ? campaign : seeing(campaign, species);
    }
    case "FormChanged":
      return seeing(campaign, data.species);
    case "MedicineUsed":
    case "BallThrown":
      return data.side === "player" ? { ...campaign, bag: withMore(campaign.bag, data.item, -1) } : campaign;
    case "BattleEnded":
      return trainer === null || data.winner === "player" || data.how === "fled"
        ? campaign
        : {
            ...campaign,
            defeats: withMore(campaign.defeats, trainer, 1),
            lastLostTo: trainer,
            encountersSinceDefeat: 0,
          };
    default:
      return campaign;
  }
}

function joined(
  campaign: Campaign,
  { build, experience }: Newcomer,
  health: Health | null = null,
  to: "party" | "box" = "party",
): Campaign {
  const { creatures, party } = campaign;
  const number = creatures.length;
  return {
    ...owning(campaign, build.species),
    creatures: [...creatures, { number, build, experience, health, origin: campaign.place, departure: null }],
    party: to === "party" && party.length < TEAM_SIZE ? [...party, number] : party,
  };
}

function seeing(campaign: Campaign, species: string): Campaign {
  if (hasSeen(campaign, species)) return campaign;
  return { ...campaign, seen: { ...campaign.seen, [species]: campaign.place } };
}

function owning(campaign: Campaign, species: string): Campaign {
  return { ...seeing(campaign, species), owned: including(campaign.owned, species) };
}

function changeEach<Change extends { readonly creature: number }>(
  campaign: Campaign,
  changes: readonly Change[],
  apply: (one: Companion, change: Change) => Companion,
): Campaign {
  const creatures = campaign.creatures.map((one) => {
    const change = changes.find(({ creature }) => creature === one.number);
    return change ? apply(one, change) : one;
  });
  return { ...campaign, creatures };
}

function including(ids: readonly string[], id: string): readonly string[] {
  return ids.includes(id) ? ids : [...ids, id];
}

function countsOf(stacks: readonly Stack[]): Counts {
  return Object.fromEntries(stacks.map(({ item, count }) => [item, count]));
}
