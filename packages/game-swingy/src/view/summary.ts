import { countOf } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import { journeyOf, type State } from "../model/state.ts";
import { describeRank } from "./sheet.ts";

export function summary(state: State, content: Content): string {
  const journey = journeyOf(state);
  if (journey) return `${journey.hero.name}, ${describeRank(journey.hero, content)}, on a map`;
  const { heroes } = state.roster;
  const [best] = heroes.toSorted((a, b) => b.level - a.level);
  if (best === undefined) return "no heroes";
  const others = heroes.length > 1 ? `, and ${countOf(heroes.length - 1, "other hero", "other heroes")}` : "";
  return `${best.name}, ${describeRank(best, content)}${others}`;
}
