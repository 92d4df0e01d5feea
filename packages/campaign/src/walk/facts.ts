/** From a campaign to its facts, and back. */
import { entry } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { MAX_STACK } from "../content/tests.ts";
import type { Campaign, Counts } from "../world/campaign.ts";
import { hasHad } from "../world/region.ts";
import { badgesWon, countOwned } from "../world/tests.ts";
import { badgeFact } from "./conditions.ts";
import type { Fact, FactKind, Facts } from "./model.ts";

export function factsOf(campaign: Campaign, content: Content): Facts {
  const { flags, bag, beaten, visited, starter, isWon, creatures } = campaign;
  const badges = badgesWon(campaign, content);
  const items = [...Object.keys(bag), ...creatures.flatMap(({ build }) => build.item ?? [])];
  const keys = content.places.flatMap(({ ways = [] }) => ways.flatMap(({ item }) => item ?? []));
  const ones: Fact[] = [
    ...beaten.map((id) => `beaten ${id}` as const),
    ...visited.map((id) => `visited ${id}` as const),
    ...keys.filter((id) => hasHad(id, campaign, content)).map((id) => `had ${id}` as const),
    ...badges.map(badgeFact),
    `starter ${starter}`,
  ];
  return new Map<Fact, number>([
    ...ones.map((fact) => [fact, 1] as const),
    ...Object.entries(flags).map(([name, value]) => [`flag ${name}`, value] as const),
    ...items.map((id) => [`item ${id}`, countOwned(id, campaign)] as const),
    ["badges", badges.length],
    ["started", Number(visited.length > 0)],
    ["won", Number(isWon)],
  ]);
}

/** The campaign as these facts leave it. Its party and its money stay as they are. */
export function withFacts(campaign: Campaign, facts: Facts, content: Content): Campaign {
  const countsOf = (kind: FactKind, most?: number): Counts =>
    Object.fromEntries(
      [...facts]
        .filter(([fact]) => fact.startsWith(`${kind} `))
        .map(([fact, value]) => [fact.slice(kind.length + 1), Math.min(value, most ?? value)]),
    );
  const idsOf = (kind: FactKind): string[] =>
    Object.entries(countsOf(kind)).flatMap(([id, value]) => (value > 0 ? id : []));
  const beaten = [...new Set([...campaign.beaten, ...idsOf("beaten")])];
  const badges = idsOf("beaten").flatMap((id) => entry(content.trainers, id).badge ?? []);
  const had = Object.fromEntries(idsOf("had").map((id) => [id, 0]));
  const items = Object.entries(countsOf("item", MAX_STACK)).filter(
    ([id, count]) => count > 0 || id in campaign.bag,
  );
  return {
    ...campaign,
    flags: { ...campaign.flags, ...countsOf("flag") },
    bag: { ...had, ...campaign.bag, ...Object.fromEntries(items) },
    visited: [...new Set([...campaign.visited, ...idsOf("visited")])],
    beaten,
    badges: [...new Set([...campaign.badges, ...badges])],
    isWon: campaign.isWon || Boolean(facts.get("won")),
  };
}
