import { diceFor } from "@turnlog/core";
import { NO_EFFORT } from "@turnlog/formulas";
import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { league } from "../src/index.ts";
import { Adventure, SMALL_REGION } from "./small-region.ts";
import { content, stage } from "./staged.ts";

/** The builds that `seat` imagines on the other side, in twenty samples. */
function imaginedBy(seat, { head: { state, pinned } }) {
  const rules = league.battles.rulesOf(pinned.content);
  const view = rules.view(state.battle, seat);
  return Array.from({ length: 20 }, (_, index) => {
    const battle = rules.sample(view, diceFor("1").bot(index));
    return battle[seat === "player" ? "opponent" : "player"].team.map(({ member }) => member.build);
  });
}

const againstBoss = (game) =>
  game.go("field").beat("kid").go("city").do({ type: "challenge", trainer: "boss" });

test("a wild creature is taken to be untrained, with the moves of its level and no item", () => {
  const game = new Adventure().go("field").do({ type: "find-wild" });
  for (const team of imaginedBy("player", game))
    expect(team).toMatchObject([{ moves: ["scratch"], item: null, evs: NO_EFFORT }]);
});

test("a pack's trainer is taken to be like the pack's other trainers, whose teams give away none of its own", () => {
  const teams = imaginedBy("player", againstBoss(new Adventure()));
  const plain = { level: 12, item: null, evs: NO_EFFORT, ivs: { hp: 15 } };
  for (const team of teams) expect(team).toMatchObject([{ ...plain, species: "rat" }, plain]);
  // The second is really a Rat too.
  expect(new Set(teams.map(([, unseen]) => unseen.species))).toEqual(new Set(["mouse", "hound"]));
});

test("a pack's only trainer is taken to have untrained creatures", () => {
  const alone = SMALL_REGION.replace(/ {2}(Kid|Champ): .*\n/g, "")
    .replace("    trainers: [kid]\n", "")
    .replace("finds: [potion]", "finds: [pass]")
    .replace("trainers: [champ]", "wild: [{ species: hound, level: 14 }]");
  const game = new Playthrough(packsOf("league", alone)).answer("Ada", "pup");
  for (const place of ["field", "city"]) game.play({ type: "go", place });
  game.play({ type: "challenge", trainer: "boss" });
  for (const team of imaginedBy("player", game))
    expect(team).toMatchObject([{ evs: NO_EFFORT }, { evs: NO_EFFORT, level: 12 }]);
});

test("a player is taken to be as well prepared as one's own team, even under a trainer's name", () => {
  const game = new Playthrough(packsOf("league", SMALL_REGION)).answer("Champ", "pup");
  game.play({ type: "go", place: "field" });
  game.play({ type: "challenge", trainer: "kid" });
  for (const [first] of imaginedBy("opponent", game))
    expect(first).toMatchObject({ evs: NO_EFFORT, item: null });

  const packs = packsOf("league");
  const trained = new Playthrough(packs);
  const team = () => league.teams.random(packs.pinned.content, diceFor("1").rules(0));
  trained.open(league.teams.opening({ player: team(), opponent: team() }, "greedy"));
  for (const [first] of imaginedBy("opponent", trained))
    expect(Math.max(...Object.values(first.evs))).toBe(252);
});

test("in a format that deals from sets, a creature is taken to have one that agrees with what it has shown", () => {
  const sets = (...all) => all.map((moves) => ({ level: 40, moves }));
  const dealt = {
    ...{ id: "dealt", name: "Dealt", random_teams: true, gimmicks: ["terastallize"] },
    sets: { wave: sets(["surf", "rest"], ["splash", "tackle"]), leaf: sets(["vine-whip"]) },
  };
  const rules = league.battles.rulesOf({ ...content, formats: [dealt] });
  const format = { id: "dealt", actives: 1, gimmicks: dealt.gimmicks };
  const start = stage(["Plain: splash"], ["Wave: splash, surf", "Flame: ember"], "1", (all) => ({
    ...all,
    format,
  }));
  const view = start.play("move splash", "move splash").view();
  for (const index of [1, 2, 3]) {
    expect(
      rules.sample(view, diceFor("1").bot(index)).opponent.team.map(({ member }) => member.build),
    ).toMatchObject([
      { species: "wave", moves: ["splash", "tackle"], level: view.sides.opponent.team[0].level },
      { species: "leaf", moves: ["vine-whip"], level: 40 },
    ]);
  }
});
