/** What a format lets no team have twice. */

import { type BattleContent, type FormatEntry, rootOf } from "@turnlog/battle-content";
import { entry, nameOf } from "@turnlog/core";
import type { Build } from "../state/events.ts";
import type { Fault } from "./faults.ts";
import type { Team } from "./member.ts";
import { findNamed } from "./names.ts";

export function brokenClausesIn(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  const { clauses = [], name: where } = format;
  const kindOf = ({ species }: Build): string => rootOf(entry(content.species, species), content).id;
  const nicknameOf = ({ name, species }: Build): string | null =>
    name === nameOf(content.species, species) ? null : name;
  const twice = (keyOf: (build: Build) => string | null, fault: (key: string) => Fault): Fault[] => {
    const keys = team.map(keyOf);
    return keys.flatMap((key, creature) =>
      key !== null && keys.indexOf(key) < creature ? { ...fault(key), creature } : [],
    );
  };
  const once = (name: string, noun: string): string =>
    `The team already has ${name}, and ${where} allows each ${noun} only once.`;
  const disguises = (): Fault[] =>
    team.flatMap((build, creature) => {
      const other = nicknameOf(build) === null ? undefined : findNamed(content.species, build.name);
      if (other === undefined || rootOf(other, content).id === kindOf(build)) return [];
      return {
        creature,
        message: `In ${where} a nickname cannot be another species' name, as ${build.name} is.`,
      };
    });
  return clauses.flatMap((clause): Fault[] => {
    switch (clause) {
      case "species":
        return twice(kindOf, (id) => ({ message: once(nameOf(content.species, id), "species") }));
      case "item":
        return twice(
          ({ item }) => item,
          (id) => ({ part: "item", message: once(nameOf(content.items, id), "item") }),
        );
      default:
        return [
          ...twice(nicknameOf, (name) => ({ message: once(`one called ${name}`, "nickname") })),
          ...disguises(),
        ];
    }
  });
}
