import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { generatedPack } from "./generated-pack.ts";

it("makes a pack that loads, with learnsets and evolution lines that end", () => {
  const { species } = packsOf("pokemon", generatedPack(5)).pinned.content;
  const added = species.filter(({ id }) => id.startsWith("species-"));
  expect(added.map(({ learnset }) => Object.keys(learnset).length)).toEqual([15, 15, 15, 15, 15]);
  expect(added.map(({ evolves }) => evolves?.into)).toEqual([
    "species-1",
    "species-2",
    undefined,
    "species-4",
    undefined,
  ]);
});
