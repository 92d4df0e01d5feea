import { formatOf } from "@turnlog/battle";
import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { rulebookOf } from "../../../battle/src/compile/rulebook.ts";
import { movesOpenTo } from "../../../battle/src/teams/learnable.ts";
import { checkBuild } from "../../../battle/src/teams/member.ts";
import { samplerFor } from "./sampler.ts";

const PACK = `
game: league
extends: [lantern-league]
items:
  Pebble: {price: 1}
  Token: {price: 1}
abilities:
  Collector: {hooks: [{when: end-of-turn, if: {item: token}, heal: 1/16}]}
`;

it("draws all that can be held, on creatures that could have it, and says why not the rest", () => {
  const { content } = packsOf("league", PACK).pinned;
  const sampler = samplerFor(rulebookOf(content), 30, formatOf(content));
  const random = diceFor("cover").bot(0);
  const builds = Array.from({ length: 400 }, () => sampler.team(random)).flat();
  const members = sampler.entriesOf(builds);
  for (const { id, entries } of sampler.tables) {
    const drawn = new Set(members.flatMap((member) => member[id]));
    expect(drawn).toEqual(new Set(entries.filter(({ absence }) => !absence).map((each) => each.id)));
  }
  const open = new Map(content.species.map((each) => [each.id, movesOpenTo(each, content, 30)]));
  expect(builds.filter((build) => checkBuild(build, content))).toEqual([]);
  expect(builds.filter(({ species, moves }) => moves.some((id) => !open.get(species).includes(id)))).toEqual(
    [],
  );

  const absences = Object.fromEntries(
    sampler.tables.flatMap(({ entries }) => entries.map(({ id, absence }) => [id, absence])),
  );
  expect(absences).toMatchObject({
    "wood-hammer": "no species can know it at level 30",
    collector: "no species has it",
    pebble: "it does nothing when held",
    token: undefined,
  });
});
