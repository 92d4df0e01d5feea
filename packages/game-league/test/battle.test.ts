/** What the comparison with Showdown cannot reach, since it rigs the dice. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { content, stage } from "./staged.ts";

const TRIES = 1500;
const share = (happens) =>
  Array.from({ length: TRIES }, (_, seed) => happens(String(seed))).filter(Boolean).length / TRIES;
const dataOf = ({ events }, type) => events.filter((event) => event.type === type).map(({ data }) => data);

describe("the dice", () => {
  it("toss a coin for a tie in Speed", () => {
    const playerFirst = (seed) =>
      dataOf(
        stage(["Plain: splash"], ["Plain: splash"], seed).play("move splash", "move splash"),
        "MoveUsed",
      )[0].side === "player";
    expect(Math.abs(share(playerFirst) - 0.5)).toBeLessThan(0.04);
  });

  it("roll a hit and its side effect apart", () => {
    const burns = (seed) =>
      stage(["Plain: sacred fire"], ["Wall: splash"], seed).play("move sacred-fire", "move splash").view()
        .sides.opponent.team[0].status === "burn";
    expect(Math.abs(share(burns) - 0.95 * 0.5)).toBeLessThan(0.04);
  });

  it("give each of the sixteen damage rolls", () => {
    // 42 × 100 × 236 / 236 / 50 + 2 = 86, from a move that is not of the user's type.
    const hits = Array.from({ length: 300 }, (_, seed) =>
      dataOf(
        stage(["Plain: earthquake"], ["Slow: splash"], String(seed)).play("move earthquake", "move splash"),
        "DamageDealt",
      ),
    ).flat();
    const rolls = Array.from({ length: 16 }, (_, step) => Math.floor((86 * (85 + step)) / 100));
    expect(new Set(hits.filter(({ hit }) => !hit.critical).map(({ damage }) => damage))).toEqual(
      new Set(rolls),
    );
  });
});

describe("a turn", () => {
  it("goes on after a pivot's replacement, which the foe's move then hits", () => {
    const waiting = stage(["Plain: u-turn", "Wall: splash"], ["Slow: tackle"]).play(
      "move u-turn",
      "move tackle",
    );
    expect(waiting.view()).toMatchObject({ turn: 1, phase: "mid-turn", choices: ["switch 2"] });
    expect(waiting.view("opponent").choices).toEqual([]);
    const { turn, sides } = waiting.play("switch 2").view();
    expect(turn).toBe(2);
    expect(sides.player.team.map(({ hp, maxHp }) => hp < maxHp)).toEqual([false, true]);
  });

  it("waits for both choices, whichever comes first", () => {
    const start = stage(["Plain: tackle"], ["Slow: tackle"]);
    const half = start.play(undefined, "move tackle");
    expect(half.events.map(({ type }) => type)).toEqual(["MoveChosen"]);
    expect(half.view()).toEqual(start.view());
    expect(dataOf(half.play("move tackle"), "MoveUsed").map(({ side }) => side)).toEqual([
      "player",
      "opponent",
    ]);
  });
});

it("has an engine that names no move, ability, item or condition", () => {
  const folder = new URL("../../battle/src/", import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /^(state|engine|compile)\b.*\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("\n");
  // Words of the vocabulary, which entries happen to share.
  const SHARED_WORDS = ["charging", "round"];
  const ids = [content.moves, content.abilities, content.items, content.conditions]
    .flat()
    .map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(800);
  expect(ids.filter((id) => !SHARED_WORDS.includes(id) && source.includes(`"${id}"`))).toEqual([]);
});
