import { match } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { Campaign, State } from "../model/state.ts";
import { unbeatenLeaders } from "../rules/opponents.ts";
import { trainerOn } from "./narrate-battle.ts";

export function summary(state: State, content: Content): string {
  return match(state)
    .with({ phase: "naming-trainer" }, { phase: "duel-arranged" }, () => "just started")
    .with({ phase: "choosing-starter" }, ({ trainer }) => `${trainer}, choosing a starter`)
    .with(
      { phase: "naming-creature" },
      { phase: "between-battles" },
      { phase: "challenged" },
      ({ campaign }) => progress(campaign, content),
    )
    .with({ phase: "battling" }, ({ campaign }) => `${progress(campaign, content)}, in battle`)
    .with({ phase: "duelling" }, ({ battle: { lineup, outcome } }) => {
      const duel = `duel, ${lineup.player.trainer} against ${lineup.opponent.trainer}`;
      if (outcome === "undecided") return duel;
      return `${duel}, ${outcome === "draw" ? "drawn" : `won by ${trainerOn(outcome, lineup)}`}`;
    })
    .exhaustive();
}

function progress({ trainer, creature, beaten, trial }: Campaign, content: Content): string {
  const champion = unbeatenLeaders(beaten, content).length === 0 ? ", champion" : "";
  return `${trial ? "trial, " : ""}${trainer} with ${creature.name}, level ${creature.level}${champion}`;
}
