/** How the campaign's battles start, and what comes of them. */

import {
  type Battle,
  type Build,
  type Creature,
  creatureAt,
  type Format,
  formatsOf,
  freshBuild,
  type Health,
  healthOf,
  type Lineup,
  lineupOf,
  settled,
  startBattle,
} from "@turnlog/battle";
import { MAX_MONEY, parseRange } from "@turnlog/battle-content";
import { entry, type Random } from "@turnlog/core";
import type { Content, Place, Trainer } from "../content/content.ts";
import { stacksOf } from "./bag.ts";
import { canFight, companionsOf, partyOf, roomFor } from "./campaign.ts";
import { isAllowedInBattle, isCatchable, loseTheFainted } from "./challenges.ts";
import { asMember, isFull, newcomerOf } from "./creatures.ts";
import type { Draft } from "./draft.ts";
import { shareExperience } from "./growth.ts";
import type { Encounter } from "./region.ts";
import { fightsDoubles, prizeOf, trainerLineup, WILD_PRIZE_PER_LEVEL } from "./trainers.ts";
import { arrive, healerOf, placeOf } from "./travel.ts";

const SHARE_LOST_ON_DEFEAT = 1 / 10;

/** What came of a battle. A draw is a defeat to a scene, but costs no money. */
export interface BattleResult {
  readonly outcome: "won" | "caught" | "lost" | "fled";
  readonly isDraw: boolean;
  /** The trainer who has been beaten by it, unless it was a scene's rematch. */
  readonly beaten: Trainer | undefined;
}

export function challenge(draft: Draft, trainer: Trainer): undefined {
  draft.emit({ type: "TrainerChallenged", data: { trainer: trainer.id } });
  const lineup = trainerLineup(trainer, draft.campaign.starter, draft.rules, draft.random);
  start(draft, lineup, { isDoubles: fightsDoubles(trainer), canCatch: trainer.wild === true });
}

/** There must be at least one encounter. */
export function findWild(draft: Draft, encounters: readonly Encounter[]): undefined {
  const { campaign, content, random } = draft;
  const { species, level } = drawn(encounters, random);
  const { least, most } = parseRange(level);
  const build = freshBuild(entry(content.species, species), random.int(least, most), content, random);
  meetWild(draft, build, isCatchable(species, campaign, content));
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

/** Only a Nuzlocke says whether it is `catchable`. */
export function meetWild(draft: Draft, build: Build, catchable?: boolean): undefined {
  const { species, level, name } = build;
  draft.emit({
    type: "WildEncountered",
    data: { species, level, ...(catchable !== undefined && { catchable }) },
  });
  const lineup = { ...lineupOf(`Wild ${name}`, [build], draft.rules), wild: true };
  start(draft, lineup, { isDoubles: false, canCatch: catchable !== false });
}

/** Of the pack's `singles` or `doubles`, a campaign takes only the gimmicks. Nothing for a plain single battle. */
function formatOf(isDoubles: boolean, { weather }: Place, content: Content): Format | undefined {
  const id = isDoubles ? "doubles" : "singles";
  const { gimmicks = [] } = entry(formatsOf(content), id);
  if (!isDoubles && gimmicks.length === 0 && weather === undefined) return undefined;
  return {
    id,
    actives: isDoubles ? 2 : 1,
    ...(gimmicks.length > 0 && { gimmicks: [...new Set(gimmicks)] }),
    ...(weather !== undefined && { conditions: [weather] }),
  };
}

function start(
  draft: Draft,
  opponent: Lineup,
  { isDoubles, canCatch }: { readonly isDoubles: boolean; readonly canCatch: boolean },
): void {
  const { campaign, content, rules, random } = draft;
  const bag = stacksOf(campaign, content)
    .filter(({ item }) => (item.use?.kind === "ball" ? canCatch : isAllowedInBattle(item, campaign)))
    .map(({ item, count }) => ({ item: item.id, count }));
  const team = partyOf(campaign).map((each) => asMember(each, rules));
  const player = { trainer: campaign.trainer, team, bag };
  const format = formatOf(isDoubles, placeOf(campaign, content), content);
  draft.emit(...startBattle({ player, opponent, format }, rules, random).events);
}

/** Hands out what a battle that is over has won and cost. In one that `isFriendly`, a Nuzlocke loses nobody. */
export function closeIfOver(draft: Draft, isFriendly: boolean): BattleResult | undefined {
  const { state, content } = draft;
  if (state.phase !== "battling" || state.battle.result === null) return undefined;
  const { battle, campaign } = state;
  const trainer = state.trainer === null ? undefined : entry(content.trainers, state.trainer);
  const isWon = battle.result === "player";
  const how = draft.events.findLast((event) => event.type === "BattleEnded")?.data.how;
  const wasCaught = how === "caught";
  const isRematch = campaign.scene !== null && campaign.beaten.includes(trainer?.id ?? "");
  const beaten = isWon && !isRematch ? trainer : undefined;
  const foes = battle.opponent.team
    .filter(({ hp }) => hp === 0 || wasCaught)
    .map(({ brought }) => brought.build);
  returnParty(draft, battle);
  if (!isFriendly) loseTheFainted(draft, battle.opponent.trainer);
  if (beaten) reward(draft, beaten);
  else if (isWon && !trainer && !wasCaught) gainMoney(draft, WILD_PRIZE_PER_LEVEL * (foes[0]?.level ?? 0));
  shareExperience(draft, foes, !battle.opponent.isWild);
  if (wasCaught) keep(draft, battle);
  draft.emit({ type: "BattleClosed", data: {} });
  return { outcome: how ?? (isWon ? "won" : "lost"), isDraw: battle.result === "draw", beaten };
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

export function gainMoney(draft: Draft, prize: number): void {
  const amount = Math.min(prize, MAX_MONEY - draft.campaign.money);
  if (amount > 0) draft.emit({ type: "MoneyGained", data: { amount, money: draft.campaign.money + amount } });
}

function keep(draft: Draft, battle: Battle): void {
  const caught = creatureAt(battle.opponent);
  const { build } = caught.brought;
  const to = roomFor(draft.campaign);
  const data = { ...newcomerOf(build, draft.rules), health: healthLeft(caught, battle), to };
  draft.emit({ type: "CreatureCaught", data });
}

/** A party with nobody left standing goes back to its healer even after a win, but pays only for a defeat. */
export function recover(draft: Draft, isDefeat: boolean): void {
  const { campaign, content } = draft;
  const amount = isDefeat ? Math.floor(campaign.money * SHARE_LOST_ON_DEFEAT) : 0;
  if (amount > 0) draft.emit({ type: "MoneyLost", data: { amount, money: campaign.money - amount } });
  const mustGoBack = !partyOf(campaign).some(canFight);
  const healer = healerOf(campaign, content);
  if (mustGoBack && healer.id !== campaign.place) arrive(draft, healer);
  const isHealing = mustGoBack || placeOf(campaign, content).kind === "town";
  if (isHealing && companionsOf(draft.campaign).some(({ health }) => health !== null))
    draft.emit({ type: "PartyHealed", data: {} });
}
