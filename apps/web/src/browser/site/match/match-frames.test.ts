import { fightersOn } from "@turnlog/core";
import { expect, test } from "vitest";
import { MatchFrames } from "./match-frames.ts";

function figure(name, hp = 100, id = name) {
  return { id, name, caption: "", badges: [], gauges: [{ kind: "hp", value: hp, max: 100 }] };
}

const [ant, bee, cat, dog] = ["ant", "bee", "cat", "dog"].map((name) => figure(name));

/** Both sides look alike, and the tests follow the opponent's. */
function sceneOf(members, more = {}, isPreview = undefined) {
  const party = { name: "Misty", members, active: 0, unseen: 0, tags: [], ...more };
  const first = members[party.active];
  const parties = { player: party, opponent: party };
  return { kind: "battle", place: "", player: first, opponent: first, parties, isPreview };
}

/** The scene of the first event of a step that leads from one scene to another. */
function midway(from, opponent, beat, to) {
  const frames = new MatchFrames();
  const last = { lines: [], beats: [] };
  frames.append([{ step: 1, frames: [last] }], { scene: from });
  const scene = { kind: "battle", place: "", player: to.player, opponent };
  const told = { lines: [], beats: [{ side: "opponent", ...beat }], scene };
  frames.append([{ step: 2, frames: [told, last] }], { scene: to });
  return frames.frameAt(1).scene;
}

test("a fighter that takes another form is still one member of its party", () => {
  const mega = figure("ant", 100, "ant-mega");
  const [from, to] = [ant, mega].map((first) => sceneOf([first, bee], { unseen: 1 }));
  const { parties } = midway(from, mega, { kind: "change", name: "Mega" }, to);
  expect(parties.opponent).toMatchObject({ members: [mega, bee], active: 0, unseen: 1 });
});

test("of two members of one species, the one that is fighting takes the blow", () => {
  const hurt = figure("ant", 40);
  const [from, to] = [ant, hurt].map((second) => sceneOf([ant, second], { active: 1 }));
  const { parties } = midway(from, hurt, { kind: "hurt", damage: 60, cause: "" }, to);
  expect(parties.opponent).toMatchObject({ members: [ant, hurt], active: 1 });
});

test.each([
  [0, cat, [cat, bee]],
  [1, ant, [ant, cat]],
])("with two a side, a newcomer at position %i stands there at once, unhurt", (position, first, fighters) => {
  const from = sceneOf([ant, bee], { actives: [0, 1], unseen: 2 });
  const to = sceneOf([ant, bee, figure("cat", 10)], { actives: [0, 1].with(position, 2), unseen: 1 });
  const scene = midway(from, first, { kind: "switch", name: "cat", position }, to);
  expect(fightersOn(scene, "opponent")).toMatchObject(fighters);
  expect(scene.parties.opponent.unseen).toBe(1);
});

test("with two a side, the second stays down once it has fainted", () => {
  const [from, to] = [bee, figure("bee", 0)].map((second) => sceneOf([ant, second], { actives: [0, 1] }));
  const scene = midway(from, ant, { kind: "faint", position: 1 }, to);
  expect(fightersOn(scene, "opponent")).toEqual([ant, figure("bee", 0)]);
});

test("after a team preview, the leads that were picked take the stage", () => {
  const from = sceneOf([ant, bee, cat, dog], { actives: [0, 1] }, true);
  const to = sceneOf([cat, dog], { actives: [0, 1], unseen: 2 });
  const scene = midway(from, cat, { kind: "stage", stat: "Attack", by: -1 }, to);
  expect(fightersOn(scene, "opponent")).toEqual([cat, dog]);
});

test("two who swap places are shown swapped", () => {
  const [from, to] = [0, 1].map((active) => sceneOf([ant, bee], { active, actives: [active, 1 - active] }));
  const scene = midway(from, bee, { kind: "change", name: "Swapped" }, to);
  expect(fightersOn(scene, "opponent")).toEqual([bee, ant]);
});
