import { aside, BLANK, fillTemplate, held, type Line, line, nameOf, paragraph } from "@turnlog/core";
import { match, P } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import { battleOf, campaignOf, type OfferedFight, type State, trialOf } from "../model/state.ts";
import { nextLeader, unbeatenLeaders } from "../rules/opponents.ts";
import { moveName } from "./move-name.ts";
import { narrateBattle, narrateOpening } from "./narrate-battle.ts";

const BATTLE_ENDED = line("Battle Ended!", "heading");

const WHAT_NEXT = aside(
  'Ready for more? League has a party of six, catching and a whole region. Start it with "play league".',
  "plain",
);

export function narrate(state: State, event: Event, content: Content): Line[] {
  const campaign = campaignOf(state);
  const battle = battleOf(state);
  const creature = campaign?.creature.name;
  const shouted = ({ move }: { move: string }): string => moveName(move, content).toUpperCase();
  const skippedIntroduction = (): boolean => trialOf(state)?.starter !== undefined;
  return match<Event, Line[]>(event)
    .with({ type: P.union("MoveChosen", "MoveMissed", "DamageDealt", "Fainted", "BattleEnded") }, (each) => {
      const lines = battle ? narrateBattle(battle, each, content) : [];
      return each.type === "BattleEnded" && state.phase === "duelling" ? [...lines, BATTLE_ENDED] : lines;
    })
    .with({ type: "BattleStarted" }, ({ data }) => narrateOpening(data))
    .with({ type: "TrialStarted" }, () => [line("This is a trial, so the ladder leaves it out.", "warning")])
    .with({ type: "DuelArranged" }, ({ data }) => [
      line(data.rated ? "A duel!" : "A duel with a trial creature, which the ladder leaves out.", "strong"),
    ])
    .with({ type: P.union("TrainerCreated", "CreatureNamed") }, skippedIntroduction, () => [])
    .with({ type: "TrainerCreated" }, ({ data }) => [
      line(`Right! So your name is ${data.name.toUpperCase()}!`, "strong"),
    ])
    .with({ type: "StarterChosen" }, ({ data }) => [
      line(`You selected ${data.name.toUpperCase()}. Great choice!`, "strong"),
    ])
    .with({ type: "CreatureNamed" }, ({ data }) => sendOff(campaign?.trainer ?? "", data.name, content))
    .with({ type: "ChallengeOffered" }, ({ data }) => [challengeLine(campaign?.trainer ?? "", data)])
    .with({ type: P.union("ChallengeDeclined", "EffortGained", "MoveOffered") }, () => [])
    .with({ type: "ExperienceGained" }, ({ data }) => [
      line(`${creature} gained ${data.amount} experience points`),
    ])
    .with({ type: "LevelGained" }, ({ data }) =>
      held(line(`${creature} reached level ${data.level}!`, "good")),
    )
    .with({ type: "Evolved" }, ({ data }) =>
      held(line(`${creature} evolved into ${nameOf(content.species, data.into).toUpperCase()}!`, "good")),
    )
    .with({ type: "MoveLearned" }, ({ data }) => held(line(`${creature} learned ${shouted(data)}!`, "good")))
    .with({ type: "MoveForgotten" }, ({ data }) => [line(`${creature} forgot ${shouted(data)}.`)])
    .with({ type: "MoveDeclined" }, ({ data }) => [line(`${creature} did not learn ${shouted(data)}.`)])
    .with({ type: "BattleClosed" }, () =>
      battle?.outcome === "opponent"
        ? [BATTLE_ENDED, aside("You lost nothing. Leaving a fight is free, so pick the ones that look easy.")]
        : [BATTLE_ENDED],
    )
    .with({ type: "LeaderBeaten" }, ({ data }) => {
      const [next] = unbeatenLeaders([...(campaign?.beaten ?? []), data.leader], content);
      return next
        ? held(line(`You beat ${nameOf(content.leaders, data.leader)}! Next is ${next.name}.`, "good"))
        : [];
    })
    .with({ type: "GameWon" }, () => held(...paragraph(content.story.victory, "good"), WHAT_NEXT))
    .exhaustive();
}

function sendOff(trainer: string, creature: string, content: Content): Line[] {
  const leader = nextLeader([], content);
  const values = {
    trainer: trainer.toUpperCase(),
    creature: creature.toUpperCase(),
    leader: leader.name.toUpperCase(),
    town: (leader.town ?? "town").toUpperCase(),
  };
  return [...held(...paragraph(fillTemplate(content.story.send_off, values))), BLANK];
}

function challengeLine(trainer: string, { leader, opponent }: OfferedFight): Line {
  const whom =
    leader === null
      ? `${opponent.trainer} to a training battle`
      : `the Gym Leader ${opponent.trainer} to a fight!`;
  return line(`${trainer} challenges ${whom}`, "strong");
}
