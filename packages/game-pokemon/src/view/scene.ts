import { type BattleScene, type Figure, findEntry, type Gauge, type Scene } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Battle } from "../model/battle.ts";
import type { Content } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";
import type { Campaign, In, State } from "../model/state.ts";
import { startersFor } from "../rules/starters.ts";
import { levelProgress, moveNames, statFacts, typeBadges } from "./sheet.ts";

const STARTERS_ON_SHOW = 6;

export function scene(state: State, content: Content): Scene {
  return match<State, Scene>(state)
    .with({ phase: "naming-trainer" }, { phase: "choosing-starter" }, () => ({
      kind: "sheet",
      title: "Your first partner is waiting",
      figures: startersFor(content)
        .slice(0, STARTERS_ON_SHOW)
        .map(({ id, name }) => ({ ...appearanceOf(id, content), name, caption: "", gauges: [] })),
      facts: [],
    }))
    .with({ phase: "duel-arranged" }, () => ({ kind: "sheet", title: "A duel", figures: [], facts: [] }))
    .with({ phase: "naming-creature" }, { phase: "between-battles" }, ({ campaign }) =>
      sheet(campaign, content),
    )
    .with({ phase: "challenged" }, ({ campaign, challenge }) => ({
      kind: "battle",
      place: placeOf(challenge.leader, content),
      player: partner(campaign, campaign.creature.stats.hp, content),
      opponent: fighter(challenge.opponent, challenge.opponent.stats.hp, content),
    }))
    .with({ phase: "battling" }, (battling) => campaignBattle(battling, content))
    .with({ phase: "duelling" }, ({ battle }) => battleScene("Duel", battle, content))
    .exhaustive();
}

function sheet(campaign: Campaign, content: Content): Scene {
  const { trainer, creature, beaten } = campaign;
  const badges = content.leaders.filter(({ id }) => beaten.includes(id)).length;
  return {
    kind: "sheet",
    title: trainer,
    figures: [partner(campaign, creature.stats.hp, content)],
    facts: [
      ...statFacts(creature),
      { label: "Moves", value: moveNames(creature, content) },
      { label: "Leaders beaten", value: `${badges} of ${content.leaders.length}` },
    ],
  };
}

/** The player is drawn from the campaign, so that levels and evolutions show while still on the stage. */
function campaignBattle({ campaign, leader, battle }: In<"battling">, content: Content): BattleScene {
  return {
    ...battleScene(placeOf(leader, content), battle, content),
    player: partner(campaign, battle.hp.player, content),
  };
}

function battleScene(place: string, { lineup, hp }: Battle, content: Content): BattleScene {
  return {
    kind: "battle",
    place,
    player: fighter(lineup.player, hp.player, content),
    opponent: fighter(lineup.opponent, hp.opponent, content),
  };
}

function placeOf(leader: string | null, content: Content): string {
  if (leader === null) return "Training";
  return `${findEntry(content.leaders, leader)?.town ?? "Leader's"} Gym`;
}

function partner({ trainer, creature }: Campaign, hp: number, content: Content): Figure {
  const figure = fighter({ ...creature, trainer }, hp, content);
  const progress = levelProgress(creature, content);
  return progress ? { ...figure, gauges: [...figure.gauges, progress] } : figure;
}

function fighter({ species, name, trainer, level, stats }: Combatant, hp: number, content: Content): Figure {
  const gauge: Gauge = { kind: "hp", value: hp, max: stats.hp };
  return { ...appearanceOf(species, content), name, caption: trainer, level, gauges: [gauge] };
}

function appearanceOf(species: string, content: Content): Pick<Figure, "id" | "badges" | "sprite"> {
  return {
    id: species,
    badges: typeBadges(species, content),
    sprite: findEntry(content.species, species)?.sprite,
  };
}
