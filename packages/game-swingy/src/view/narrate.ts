import { countOf, fillTemplate, held, type Line, line, nameOf, paragraph } from "@turnlog/core";
import { match, P } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { DataOf, Event, Stats } from "../model/events.ts";
import { groundAt, isEnemy } from "../model/grid.ts";
import { type In, journeyOf, type State } from "../model/state.ts";
import { equippedStats } from "../rules/artifacts.ts";
import { kindOf } from "../rules/enemies.ts";
import { describeBonus, describeEnemy } from "./sheet.ts";

export function narrate(state: State, event: Event, content: Content): Line[] {
  const journey = journeyOf(state);
  const hero = journey?.hero.name ?? "The hero";
  const enemy = "enemy" in state ? kindOf(state.enemy, content).name : "enemy";
  return match<Event, Line[]>(event)
    .with({ type: "HeroMoved" }, ({ data }) => [line(`${hero} walks ${data.direction}.`, "quiet")])
    .with({ type: "EnemyMet" }, ({ data }) => {
      const known = journey !== undefined && isEnemy(groundAt(journey.grid, journey.position));
      const met = describeEnemy(data, content);
      return [line(known ? `The ${met} is still here!` : `An enemy blocks the way: a ${met}!`, "warning")];
    })
    .with({ type: P.union("CreationStarted", "HeroNamed", "CreationCancelled") }, () => [])
    .with({ type: "HeroCreated" }, ({ data }) => [
      line(`${data.name} the ${nameOf(content.classes, data.class)} joins the roster.`, "good"),
    ])
    .with({ type: "HeroRemoved" }, ({ data }) => [line(`${data.name} was removed from the roster.`)])
    .with({ type: "MapEntered" }, ({ data }) => [
      line(`${data.hero} enters a map of ${data.size} by ${data.size}.`, "strong"),
      ...(state.roster.mapsEntered === 0 ? held(...paragraph(content.story.first_map)) : []),
    ])
    .with({ type: "HeroEscaped" }, () => [
      line(`${hero} gets away and steps back. The ${enemy} stays.`, "good"),
    ])
    .with({ type: "EscapeFailed" }, () => [line(`${hero} cannot get away, and has to fight!`, "warning")])
    .with({ type: "BattleStarted" }, () => [line("Fight! Fewer hits wins", "heading")])
    .with({ type: "HitsCounted" }, ({ data }) => (state.phase === "fighting" ? sums(state, data, enemy) : []))
    .with({ type: "BattleEnded" }, ({ data }) =>
      held(
        data.winner === "player"
          ? line(`${hero} beats the ${enemy}!`, "good")
          : line(`The ${enemy} beats ${hero}.`, "bad"),
      ),
    )
    .with({ type: "ExperienceGained" }, ({ data }) => [line(`${hero} gains ${data.amount} experience.`)])
    .with({ type: "LevelGained" }, ({ data }) => held(line(`${hero} reaches level ${data.level}!`, "good")))
    .with({ type: "ArtifactFound" }, ({ data }) => {
      const boosted = data.bonus === data.value ? "" : `, which gives ${hero} ${describeBonus(data)}`;
      return [line(`An artifact is left behind: ${data.kind}, value ${data.value}${boosted}.`, "strong")];
    })
    .with({ type: "ArtifactAccepted" }, ({ data }) => [
      line(`${hero} takes the ${data.kind}: ${describeBonus(data)}.`, "good"),
    ])
    .with({ type: "ArtifactRejected" }, ({ data }) => [
      line(`${hero} leaves the ${data.kind} where it lies.`),
    ])
    .with({ type: "MapWon" }, ({ data }) =>
      held(line(`${hero} reaches the edge and wins the map!`, "good"), tally(data)),
    )
    .with({ type: "HeroDied" }, ({ data }) =>
      held(...paragraph(fillTemplate(content.story.death, { hero: data.name }), "bad")),
    )
    .exhaustive();
}

function sums(
  { journey: { hero }, enemy }: In<"fighting">,
  { player, opponent, luck }: DataOf<"HitsCounted">,
  enemyName: string,
): Line[] {
  const stats = equippedStats(hero);
  const working = (attacker: Stats, defender: Stats, damage: number): string =>
    `attack ${attacker.attack} on defense ${defender.defense} deals ${damage}; ${defender.hitPoints} HP / ${damage}`;
  const lucky = `${luck < 0 ? "-" : "+"} ${decimal(Math.abs(luck))} luck`;
  return [
    line(
      `${hero.name}: ${working(stats, enemy.stats, player.damage)} ${lucky} = ${hits(player.hits + luck)}`,
    ),
    line(`${enemyName}: ${working(enemy.stats, stats, opponent.damage)} = ${hits(opponent.hits)}`),
  ];
}

function hits(count: number): string {
  return `${decimal(count)} ${decimal(count) === 1 ? "hit" : "hits"}`;
}

function decimal(value: number): number {
  return Number(value.toFixed(3));
}

function tally({ steps, wins, escapes, experience }: DataOf<"MapWon">): Line {
  const fights = `${countOf(wins, "fight")} won, ${countOf(escapes, "escape")}`;
  return line(`${countOf(steps, "step")}, ${fights}, ${experience} experience gained.`);
}
