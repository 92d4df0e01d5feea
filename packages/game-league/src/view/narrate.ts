/** Events in words, for the player. A pack's own words come first, and ours fill in where it has none. */

import type { DataOf } from "@turnlog/battle";
import { activeAt, MAX_TURNS, STAGED_STATS } from "@turnlog/battle";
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
  otherSide,
  type Side,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Event } from "../events.ts";
import { battleIn, campaignIn, type State } from "../state.ts";
import { ballThrown, fleeTried, medicineUsed } from "./narrate-bag.ts";
import { conditionChanged, conditionEnded, conditionStarted, effectShown } from "./narrate-effects.ts";
import { damageDealt, decoyHit, healed } from "./narrate-hp.ts";
import { typeNames, viewerOf } from "./sight.ts";
import { hasWordsFor, nameOfSource } from "./sources.ts";
import { Teller } from "./teller.ts";
import { narrateWorld } from "./world/narrate.ts";

export function narrate(
  state: State,
  event: Event,
  content: Content,
  viewer: Onlooker = viewerOf(state),
): Line[] {
  const campaign = campaignIn(state);
  if (event.type === "TrialStarted")
    return [line("This is a trial save, for trying content out.", "warning")];
  if (isWorldEvent(event)) return campaign ? narrateWorld(campaign, event, content) : [];
  if (event.type === "BattleStarted" && campaign === undefined) {
    const { player, opponent } = event.data;
    return [
      line(
        `${player.trainer} against ${opponent.trainer}, ${player.team.length} on ${opponent.team.length}!`,
        "story",
      ),
    ];
  }
  const battle = battleIn(state);
  if (battle === undefined) return [];
  const teller = new Teller(battle, content, viewer);
  const who = (side: Side): string => teller.who(side);
  const say = teller.say;
  const move = (id: string): string => nameOf(content.moves, id);
  const item = (id: string): string => nameOf(content.items, id);
  return match(event)
    .with({ type: "TurnStarted" }, ({ data }) => [line(` Turn ${data.turn} `, "heading")])
    .with({ type: "SwitchedIn" }, ({ data }) => switchedIn(data, teller))
    .with({ type: "SwitchRequested" }, ({ data }) =>
      teller.out(data.side).hp > 0 ? say(`${who(data.side)} heads back to the bench.`) : [],
    )
    .with({ type: "MoveUsed" }, ({ data }) => say(`${who(data.side)} used ${move(data.move)}!`, "strong"))
    .with({ type: "MovePrevented" }, ({ data }) => movePrevented(data, teller))
    .with({ type: "MoveMissed" }, () => say("It missed!", "quiet"))
    .with({ type: "MoveFailed" }, ({ data }) => moveFailed(data, teller))
    .with({ type: "DamageDealt" }, ({ data }) => damageDealt(data, teller))
    .with({ type: "DecoyHit" }, ({ data }) => decoyHit(data, teller))
    .with({ type: "Healed" }, ({ data }) => healed(data, teller))
    .with({ type: "StageChanged" }, ({ data }) => stageChanged(data, teller))
    .with({ type: "ConditionStarted" }, ({ data }) => conditionStarted(data, teller))
    .with({ type: "ConditionChanged" }, ({ data }) => conditionChanged(data, teller))
    .with({ type: "ConditionEnded" }, ({ data }) => conditionEnded(data, teller))
    .with({ type: "BenchCured" }, ({ data }) => say(`Everyone on ${teller.where(data.side)} is cured.`))
    .with({ type: "EffectShown" }, ({ data }) => effectShown(data, teller))
    .with({ type: "Revealed" }, ({ data: { side, source } }) =>
      say(
        `${who(side)} is seen to ${source.kind === "move" ? "know" : "have"} ${nameOfSource(source, content)}.`,
      ),
    )
    .with({ type: "ItemLost", data: { how: "used" } }, ({ data }) =>
      say(`${who(data.side)} used up its ${item(data.item)}.`, "quiet"),
    )
    .with({ type: "ItemLost", data: { how: "taken" } }, ({ data }) =>
      say(`${who(data.side)} lost its ${item(data.item)}!`),
    )
    .with({ type: "BerryEaten" }, ({ data }) => say(`${who(data.side)} ate the ${item(data.item)}!`))
    .with({ type: "ItemGained" }, ({ data }) => say(`${who(data.side)} now holds the ${item(data.item)}.`))
    .with({ type: "AbilityChanged" }, ({ data }) =>
      say(`${who(data.side)}'s ability is now ${nameOf(content.abilities, data.ability)}.`),
    )
    .with({ type: "TypesChanged" }, ({ data }) =>
      say(`${who(data.side)} is now ${listWords(typeNames(data.types, content), "and") || "of no type"}.`),
    )
    .with({ type: "PpLost" }, ({ data }) =>
      say(`${who(data.side)}'s ${move(data.move)} is down to ${data.pp} PP.`, "quiet"),
    )
    .with({ type: "Fainted" }, ({ data }) =>
      say(
        `${who(data.side)} fainted!`,
        viewer === "spectator" ? "warning" : teller.isOwn(data.side) ? "bad" : "good",
      ),
    )
    .with({ type: "Forfeited" }, ({ data }) => data.sides.map((side) => forfeited(side, data.cause, teller)))
    .with({ type: "MedicineUsed" }, ({ data }) => medicineUsed(data, teller))
    .with({ type: "BallThrown" }, ({ data }) => ballThrown(data, teller))
    .with({ type: "FleeTried" }, ({ data }) => fleeTried(data, teller))
    .with({ type: "BattleEnded" }, ({ data }) =>
      data.how ? [] : [BLANK, ...held(result(data.winner, teller)), ...(campaign ? [] : [BLANK])],
    )
    .otherwise(() => []);
}

function switchedIn({ side, index, forced }: DataOf<"SwitchedIn">, teller: Teller): Line[] {
  const { trainer, team, seen, isWild } = teller.battle[side];
  const name = team[index]?.member.build.name;
  if (name === undefined || isWild) return [];
  if (forced) return teller.say(`${teller.called(name, side)} was dragged in!`, "strong");
  const { hp, member } = teller.out(side);
  const withdrew =
    seen.length > 0 && hp > 0 && activeAt(teller.battle[side]).pause === null
      ? `withdrew ${member.build.name} and `
      : "";
  return [line(`${teller.isOwn(side) ? "You" : trainer} ${withdrew}sent out ${name}!`, "strong")];
}

function movePrevented({ side, source }: DataOf<"MovePrevented">, teller: Teller): Line[] {
  const { content } = teller;
  if (teller.out(side).hp === 0 || (source && hasWordsFor(source, content, ({ block }) => block))) return [];
  const cause = source && nameOfSource(source, content);
  return teller.say(`${teller.who(side)} could not move${cause ? ` (${cause})` : ""}.`);
}

function moveFailed({ side, reason }: DataOf<"MoveFailed">, teller: Teller): Line[] {
  const foe = otherSide(side);
  if (reason === "failed") return teller.say("But it failed!", "quiet");
  if (reason !== "guarded") return teller.say(`It does not affect ${teller.who(foe)}.`, "quiet");
  const { conditions } = teller.battle[foe];
  const isTold = [...activeAt(teller.battle[foe]).conditions, ...conditions].some(({ id }) =>
    hasWordsFor({ kind: "condition", id }, teller.content, ({ when, block }) => when === "targeted" && block),
  );
  return isTold ? [] : teller.say(`${teller.who(foe)} is protected.`, "quiet");
}

function stageChanged({ side, source, stat, by, stage }: DataOf<"StageChanged">, teller: Teller): Line[] {
  const whose = `${teller.who(side)}'s ${STAGED_STATS[stat]}`;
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
