import { nameOf } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { Hero, State } from "../model/state.ts";
import { describeKeys, describeRank } from "./sheet.ts";

export function summary(state: State, content: Content): string {
  const who = (hero: Hero): string => `${hero.name}, ${describeRank(hero, content)}`;
  const progress = (hero: Hero): string => `${who(hero)}, ${describeKeys(hero, content)}`;
  return match(state)
    .with({ phase: "naming-hero" }, () => "just started")
    .with({ phase: "choosing-class" }, ({ name }) => `${name}, choosing a class`)
    .with({ phase: "travelling" }, { phase: "at-location" }, { phase: "shopping" }, ({ hero }) =>
      progress(hero),
    )
    .with({ phase: "battling" }, ({ hero }) => `${progress(hero)}, in battle`)
    .with({ phase: "over" }, ({ hero, battle }) => {
      const fate = battle.outcome === "player" ? "slew" : "slain by";
      return `${who(hero)}, ${fate} the ${nameOf(content.enemies, battle.enemy)}`;
    })
    .exhaustive();
}
