import { Playthrough } from "@turnlog/testing";
import { expect, it } from "vitest";
import { imported, species } from "./sources.ts";

const stats = (each) => `BaseStats = ${Array(6).fill(each)}`;
const line = (id, type, ...more) =>
  species(id, `Types = ${type}`, `Evolutions = ${id}2,Level,16`, ...more) + species(`${id}2`, stats(70));

const GAME = [
  species("TITAN", stats(120)),
  line("IDLER", "GHOST", "Moves = 1,SULK,30,BONK"),
  line("NEWT", "FIRE"),
  line("EMBERLING", "FIRE"),
  line("FRY", "WATER"),
  line("PUP", "NORMAL"),
  species("WRAITH", stats(67), "Types = GHOST"),
  species("BRUISER", stats(65), "Moves = 1,BONK,9,HOTBREATH"),
].join("");

it("starts with three young species of different types that can attack", () => {
  const starters = imported({ pokemon: GAME }).content.species.filter(({ starter }) => starter);
  expect(starters.map(({ id }) => id)).toEqual(["newt", "fry", "pup"]);
});

it("gives the leader a species of middling strength that every starter can hurt", () => {
  expect(imported({ pokemon: GAME }).content.leaders).toMatchObject([{ species: "bruiser", level: 15 }]);
});

it.each([
  ["a whole game", GAME],
  ["a single species", species("BLOB")],
])("the bot wins %s", (_, pokemon) => {
  expect(new Playthrough(imported({ pokemon }).packs).auto(5000, "GameWon").dataOf("GameWon")).toHaveLength(
    1,
  );
});

it("says so when no starter can hurt any leader", () => {
  expect(imported({ pokemon: species("WRAITH", "Types = GHOST") }).summary).toContain(
    "No starter begins with",
  );
});
