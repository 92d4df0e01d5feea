/** How the campaign's battles start, and what comes of them. */

import {
  type Battle,
  type Creature,
  creatureAt,
  type Format,
  formatsOf,
  freshBuild,
  type Health,
  healthOf,
  type Lineup,
  lineupOf,
  MAX_MONEY,
  parseRange,
  settled,
  startBattle,
  TEAM_SIZE,
} from "@turnlog/battle";
import { entry, type Random } from "@turnlog/core";
import type { Content, Place, Trainer } from "../content/content.ts";
import { stacksOf } from "./bag.ts";
import { canFight, partyOf } from "./campaign.ts";
import { asMember, isFull, newcomerOf } from "./creatures.ts";
import type { Draft } from "./draft.ts";
import { shareExperience } from "./growth.ts";
import { finalOf } from "./region.ts";
import { fightsDoubles, prizeOf, trainerLineup, WILD_PRIZE_PER_LEVEL } from "./trainers.ts";
import { arrive, healerOf, placeOf } from "./travel.ts";

const SHARE_LOST_ON_DEFEAT = 1 / 10;

type Encounter = NonNullable<Place["wild"]>[number];

export function challenge(draft: Draft, trainer: Trainer): undefined {
  draft.emit({ type: "TrainerChallenged", data: { trainer: trainer.id } });
  start(
    draft,
    trainerLineup(trainer, draft.campaign.starter, draft.rules, draft.random),
    fightsDoubles(trainer),
  );
}

/** There must be at least one encounter. */
export function findWild(draft: Draft, encounters: readonly Encounter[]): undefined {
  const { species, level } = drawn(encounters, draft.random);
  const { least, most } = parseRange(level);
  meetWild(draft, species, draft.random.int(least, most));
}

function drawn(encounters: readonly Encounter[], random: Random): Encounter {
  let roll = random.int(
    1,
    encounters.reduce((sum, { weight }) => sum + weight, 0),
  );
  for (const encounter of encounters) {
    roll -= encounter.weight;
    if (roll <= 0) return encounter;
  }
  throw new RangeError("Nothing lives here.");
}

export function meetWild(draft: Draft, species: string, level: number): void {
  const build = freshBuild(entry(draft.content.species, species), level, draft.content, draft.random);
  draft.emit({ type: "WildEncountered", data: { species, level } });
  start(draft, { ...lineupOf(`Wild ${build.name}`, [build], draft.rules), wild: true }, false);
}

/** Of the pack's `singles` or `doubles`, a campaign takes only the gimmicks. Nothing for a plain single battle. */
function formatOf(isDoubles: boolean, content: Content): Format | undefined {
  const id = isDoubles ? "doubles" : "singles";
  const { gimmicks = [] } = entry(formatsOf(content), id);
  if (!isDoubles && gimmicks.length === 0) return undefined;
  return { id, actives: isDoubles ? 2 : 1, ...(gimmicks.length > 0 && { gimmicks: [...new Set(gimmicks)] }) };
}

function start(draft: Draft, opponent: Lineup, isDoubles: boolean): void {
  const { campaign, content, rules, random } = draft;
  const bag = stacksOf(campaign, content)
    .filter(({ item: { use } }) => use?.kind === "medicine" || (use?.kind === "ball" && opponent.wild))
    .map(({ item, count }) => ({ item: item.id, count }));
  const team = partyOf(campaign).map((each) => asMember(each, rules));
  const player = { trainer: campaign.trainer, team, bag };
  draft.emit(
    ...startBattle({ player, opponent, format: formatOf(isDoubles, content) }, rules, random).events,
  );
  closeIfOver(draft);
}

/** Call it after a battle's events. */
export function closeIfOver(draft: Draft): void {
  const { state, content } = draft;
  if (state.phase !== "battling" || state.battle.result === null) return;
  const { battle } = state;
  const trainer = state.trainer === null ? undefined : entry(content.trainers, state.trainer);
  const isWon = battle.result === "player";
  const wasCaught = isWon && draft.events.some(({ type, data }) => type === "BallThrown" && data.caught);
  const foes = battle.opponent.team
    .filter(({ hp }) => hp === 0 || wasCaught)
    .map(({ brought }) => brought.build);
  returnParty(draft, battle);
  if (isWon && trainer) reward(draft, trainer);
  else if (isWon && !wasCaught) gainMoney(draft, WILD_PRIZE_PER_LEVEL * (foes[0]?.level ?? 0));
  shareExperience(draft, foes, !battle.opponent.isWild);
  if (wasCaught) keep(draft, battle);
  draft.emit({ type: "BattleClosed", data: {} });
  if (isWon && trainer && trainer.id === finalOf(content) && !draft.campaign.isWon)
    draft.emit({ type: "GameWon", data: {} });
  recover(draft, battle.result === "opponent");
}

/** It goes back to the form that it came in, and keeps the HP that it has lost. */
function healthLeft(creature: Creature, { turn }: Battle): Health | null {
  const { brought, member, hp } = creature;
  const lost = Math.max(0, member.stats.hp - hp);
  const health = healthOf(
    {
      ...creature,
      hp: hp === 0 ? 0 : Math.max(1, brought.stats.hp - lost),
      pp: settled(creature).pp.map((pp, slot) => Math.min(pp, brought.pp[slot] ?? pp)),
    },
    turn,
  );
  return isFull(health, brought) ? null : health;
}

function returnParty(draft: Draft, battle: Battle): void {
  const members = draft.campaign.party.flatMap((creature, index) => {
    const fighter = battle.player.team[index];
    if (fighter === undefined) return [];
    // What was knocked off, stolen or swapped is handed back, and only what was used up is gone.
    const { item } = fighter.brought.build;
    const isUsedUp = fighter.usedItem === item && fighter.item !== item;
    return { creature, health: healthLeft(fighter, battle), item: isUsedUp ? null : item };
  });
  draft.emit({ type: "PartyReturned", data: { members } });
}

function reward(draft: Draft, trainer: Trainer): void {
  const { id, badge, reward: items = [] } = trainer;
  if (badge === undefined) draft.emit({ type: "TrainerBeaten", data: { trainer: id } });
  else draft.emit({ type: "LeaderBeaten", data: { leader: id, badge } });
  gainMoney(draft, prizeOf(trainer));
  for (const { item, count } of items)
    draft.emit({ type: "ItemReceived", data: { item, count, how: "reward" } });
}

function gainMoney(draft: Draft, prize: number): void {
  const amount = Math.min(prize, MAX_MONEY - draft.campaign.money);
  if (amount > 0) draft.emit({ type: "MoneyGained", data: { amount, money: draft.campaign.money + amount } });
}

function keep(draft: Draft, battle: Battle): void {
  const caught = creatureAt(battle.opponent);
  const { build } = caught.brought;
  const to = draft.campaign.party.length < TEAM_SIZE ? "party" : "box";
  const data = { ...newcomerOf(build, draft.rules), health: healthLeft(caught, battle), to } as const;
  draft.emit({ type: "CreatureCaught", data });
}

/** A party with nobody left standing goes back to its healer even after a win, but pays only for a defeat. */
function recover(draft: Draft, isDefeat: boolean): void {
  const { campaign, content } = draft;
  const amount = isDefeat ? Math.floor(campaign.money * SHARE_LOST_ON_DEFEAT) : 0;
  if (amount > 0) draft.emit({ type: "MoneyLost", data: { amount, money: campaign.money - amount } });
  const mustGoBack = !partyOf(campaign).some(canFight);
  const healer = healerOf(campaign, content);
  if (mustGoBack && healer.id !== campaign.place) arrive(draft, healer);
  const isHealing = mustGoBack || placeOf(campaign, content).kind === "town";
  if (isHealing && draft.campaign.creatures.some(({ health }) => health !== null))
    draft.emit({ type: "PartyHealed", data: {} });
}
