import { Dex } from "@pkmn/sim";
import { expect, test } from "vitest";
import { nationalDex } from "./tables.ts";

const { tables, missing } = nationalDex();
const ids = Object.keys(tables.species).map((id) => id.replaceAll("-", ""));

test("has every species under Showdown's id", () => {
  expect(ids.filter((id) => Dex.species.get(id).id !== id)).toEqual([]);
  expect(Object.values(tables.species).filter(({ form_of }) => !form_of)).toHaveLength(1025);
  expect(new Set(ids.map((id) => Dex.species.get(id).num)).size).toBe(1025);
});

test("leaves out only the forms of Dynamax, Z-moves, and games that Showdown's formats do not cover", () => {
  const absent = Dex.species.all().filter(({ id, num }) => num > 0 && !ids.includes(id));
  const others = absent.filter(
    ({ name, isNonstandard }) => !name.endsWith("-Gmax") && isNonstandard !== "Future",
  );
  expect(others.map(({ name }) => name).sort()).toEqual([
    "Eevee-Starter",
    "Eternatus-Eternamax",
    "Necrozma-Ultra",
    "Pikachu-Starter",
    "Xerneas-Neutral",
  ]);
});

test("leaves out no move, ability, item or condition that a species, a set or a format names", () => {
  expect(missing).toEqual([]);
});
