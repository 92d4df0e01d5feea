/** Events in words, for the player. A pack's own words come first, and ours fill in where it has none. */

import type { DataOf } from "@turnlog/battle";
import { activeAt, awaitsLeads, MAX_TURNS } from "@turnlog/battle";
import { STAGED_STATS } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { isWorldEvent } from "@turnlog/campaign";
import {
  BLANK,
  held,
  type Line,
  line,
  listWords,
  nameOf,
  type Onlooker,
  type Side,
  type Spot,
} from "@turnlog/core";
import type { Event } from "../model/events.ts";
import { battleIn, campaignIn, type State } from "../model/state.ts";
import { ballThrown, fleeTried, medicineUsed } from "./battle/narrate-bag.ts";
import { conditionChanged, conditionEnded, conditionStarted, effectShown } from "./battle/narrate-effects.ts";
import {
  formChanged,
  positionsSwapped,
  revived,
  terastallized,
  transformed,
  unmasked,
} from "./battle/narrate-forms.ts";
import { damageDealt, decoyHit, healed } from "./battle/narrate-hp.ts";
import { hasWordsFor, nameOfSource } from "./battle/sources.ts";
import { Teller } from "./battle/teller.ts";
import { typeNames, viewerOf } from "./parts/sight.ts";
import { aimedFrom, newcomerName } from "./parts/spots.ts";
import { lastWords, narrateWorld } from "./world/narrate.ts";
import { challengesTaken, newQuests } from "./world/narrate-story.ts";

export function narrate(
  state: State,
  event: Event,
  content: Content,
  viewer: Onlooker = viewerOf(state),
): Line[] {
  const campaign = campaignIn(state);
  if (event.type === "TrialStarted")
    return [line("This is a trial save, for trying content out.", "warning")];
  if (event.type === "ChallengesTaken") return challengesTaken(event.data);
  if (isWorldEvent(event))
    return campaign
      ? [...narrateWorld(campaign, event, content), ...newQuests(campaign, event, content)]
      : [];
  if (event.type === "BattleStarted" && campaign === undefined) {
    const { player, opponent, format } = event.data;
    const [ours, theirs] = [player, opponent].map(({ team }) =>
      Math.min(team.length, format?.picks ?? team.length),
    );
    const manner = format?.actives === 2 ? ", two at a time" : "";
    return [line(`${player.trainer} against ${opponent.trainer}, ${ours} on ${theirs}${manner}!`, "story")];
  }
  const battle = battleIn(state);
  if (battle === undefined) return [];
  const teller = new Teller(battle, content, viewer);
  const who = (spot: Spot): string => teller.who(spot);
  const say = teller.say;
  const move = (id: string): string => nameOf(content.moves, id);
  const item = (id: string): string => nameOf(content.items, id);
  const { type, data } = event;
  switch (type) {
    case "TurnStarted":
      return [line(` Turn ${data.turn} `, "heading")];
    case "SwitchedIn":
      return [
        ...(data.side === "opponent" ? lastWords(state, data, content) : []),
        ...switchedIn(data, teller),
      ];
    case "SwitchRequested":
      return teller.out(data).hp > 0 && !data.reviving ? say(`${who(data)} heads back to the bench.`) : [];
    case "MoveUsed":
      return say(`${who(data)} used ${move(data.move)}!`, "strong");
    case "MovePrevented":
      return movePrevented(data, teller);
    case "MoveMissed":
      return say(data.target ? `It missed ${who(aimedFrom(data, data.target))}!` : "It missed!", "quiet");
    case "MoveFailed":
      return moveFailed(data, teller);
    case "DamageDealt":
      return damageDealt(data, teller);
    case "DecoyHit":
      return decoyHit(data, teller);
    case "Healed":
      return healed(data, teller);
    case "StageChanged":
      return stageChanged(data, teller);
    case "ConditionStarted":
      return conditionStarted(data, teller);
    case "ConditionChanged":
      return conditionChanged(data, teller);
    case "ConditionEnded":
      return conditionEnded(data, teller);
    case "BenchCured":
      return say(`Everyone on ${teller.where(data.side)} is cured.`);
    case "EffectShown":
      return effectShown(data, teller);
    case "Revealed": {
      const { side, position, source } = data;
      return say(
        `${who({ side, position })} is seen to ${source.kind === "move" ? "know" : "have"} ${nameOfSource(source, content)}.`,
      );
    }
    case "ItemLost": {
      if (data.how === "used") return say(`${who(data)} used up its ${item(data.item)}.`, "quiet");
      return data.how === "taken" ? say(`${who(data)} lost its ${item(data.item)}!`) : [];
    }
    case "BerryEaten":
      return say(`${who(data)} ate the ${item(data.item)}!`);
    case "ItemGained":
      return say(`${who(data)} now holds the ${item(data.item)}.`);
    case "AbilityChanged":
      return say(`${who(data)}'s ability is now ${nameOf(content.abilities, data.ability)}.`);
    case "TypesChanged":
      return say(`${who(data)} is now ${listWords(typeNames(data.types, content), "and") || "of no type"}.`);
    case "PpLost":
      return say(`${who(data)}'s ${move(data.move)} is down to ${data.pp} PP.`, "quiet");
    case "MoveReplaced":
      return say(`${who(data)} learned ${move(data.move)}!`);
    case "Terastallized":
      return terastallized(data, teller);
    case "FormChanged":
      return formChanged(data, teller);
    case "Transformed":
      return transformed(data, teller);
    case "StatsChanged":
      return hasWordsFor(data.source, content, () => true) ? [] : say(`${who(data)}'s stats changed.`);
    case "Unmasked":
      return unmasked(data, teller);
    case "PositionsSwapped":
      return positionsSwapped(data, teller);
    case "Revived":
      return revived(data, teller);
    case "Fainted":
      return say(
        `${who(data)} fainted!`,
        viewer === "spectator" ? "warning" : teller.isOwn(data.side) ? "bad" : "good",
      );
    case "Forfeited":
      return data.sides.map((side) => forfeited(side, data.cause, teller));
    case "MedicineUsed":
      return medicineUsed(data, teller);
    case "BallThrown":
      return ballThrown(data, teller);
    case "FleeTried":
      return fleeTried(data, teller);
    case "BattleEnded":
      return data.how ? [] : [BLANK, ...held(result(data.winner, teller)), ...(campaign ? [] : [BLANK])];
    default:
      return [];
  }
}

function switchedIn(data: DataOf<"SwitchedIn">, teller: Teller): Line[] {
  const { side, position, index, forced } = data;
  const { battle, viewer } = teller;
  const { trainer, isWild } = battle[side];
  const name = newcomerName(battle, data, viewer);
  if (name === undefined || isWild) return [];
  if (forced) return teller.say(`${teller.called(name, side)} was dragged in!`, "strong");
  const leaving = activeAt(battle[side], position);
  const isWithdrawn =
    !awaitsLeads(battle) && teller.out(data).hp > 0 && leaving.pause === null && leaving.index !== index;
  const withdrew = isWithdrawn ? `withdrew ${teller.nameAt(data)} and ` : "";
  return [line(`${teller.isOwn(side) ? "You" : trainer} ${withdrew}sent out ${name}!`, "strong")];
}

function movePrevented(data: DataOf<"MovePrevented">, teller: Teller): Line[] {
  const { source } = data;
  const { content } = teller;
  if (teller.out(data).hp === 0 || (source && hasWordsFor(source, content, ({ block }) => block))) return [];
  const cause = source && nameOfSource(source, content);
  return teller.say(`${teller.who(data)} could not move${cause ? ` (${cause})` : ""}.`);
}

function moveFailed(data: DataOf<"MoveFailed">, teller: Teller): Line[] {
  const { reason, partly } = data;
  const target = aimedFrom(data, data.target);
  const isAimed = data.target !== undefined && teller.out(target).hp > 0;
  if (reason === "failed" && !partly)
    return teller.say(`But it failed${isAimed ? ` against ${teller.who(target)}` : ""}!`, "quiet");
  if (reason !== "guarded") return teller.say(`It does not affect ${teller.who(target)}.`, "quiet");
  const side = teller.battle[target.side];
  const isTold = [...activeAt(side, target.position).conditions, ...side.conditions].some(({ id }) =>
    hasWordsFor({ kind: "condition", id }, teller.content, ({ when, block }) => when === "targeted" && block),
  );
  return isTold ? [] : teller.say(`${teller.who(target)} is protected.`, "quiet");
}

function stageChanged(data: DataOf<"StageChanged">, teller: Teller): Line[] {
  const { source, stat, by, stage } = data;
  const whose = `${teller.who(data)}'s ${STAGED_STATS[stat]}`;
  if (by === 0) return teller.say(`${whose} can go no ${stage > 0 ? "higher" : "lower"}.`, "quiet");
  const cause = source.kind === "condition" && nameOfSource(source, teller.content);
  const how = ["", " sharply"][Math.abs(by) - 1] ?? " drastically";
  const now = stage === by ? "" : ` (now ${stage > 0 ? "+" : ""}${stage})`;
  if (stage === 0) return teller.say(`${whose} is back to normal.`);
  return teller.say(
    `${whose} ${by > 0 ? "rose" : "fell"}${how}${cause ? ` because of ${cause}` : ""}${now}!`,
  );
}

function forfeited(side: Side, cause: "left" | "timeout", teller: Teller): Line {
  const who = teller.isOwn(side) ? "You" : teller.battle[side].trainer;
  return line(`${who} ${cause === "left" ? "left the match" : "ran out of time"}.`, "warning");
}

function result(winner: Side | null, { battle, viewer }: Teller): Line {
  const why = battle.turn >= MAX_TURNS ? `Nobody has won after ${MAX_TURNS} turns. ` : "";
  if (winner === null) return line(`${why}It is a draw.`, "warning");
  if (viewer === "spectator") return line(`${battle[winner].trainer} won the battle!`, "good");
  return winner === viewer ? line("You won the battle!", "good") : line("You lost the battle.", "bad");
}
