import { expect, test } from "vitest";
import { MatchFrames } from "./match-frames.ts";

function figure(name, hp = 100, id = name) {
  return { id, name, caption: "", badges: [], gauges: [{ kind: "hp", value: hp, max: 100 }] };
}

const [ant, bee, cat] = ["ant", "bee", "cat"].map((name) => figure(name));

/** Both sides look alike, and the tests follow the opponent's. */
function sceneOf(members, more = {}) {
  const party = { name: "Misty", members, active: 0, unseen: 0, tags: [], ...more };
  const first = members[party.active];
  const parties = { player: party, opponent: party };
  return { kind: "battle", place: "", player: first, opponent: first, parties };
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

test("a newcomer joins its party, and one that comes back takes its old place", () => {
  const from = sceneOf([ant, bee], { unseen: 2 });
  const partyAfter = (newcomer) =>
    midway(from, newcomer, { kind: "switch", name: newcomer.name }, from).parties.opponent;
  expect(partyAfter(cat)).toMatchObject({ members: [ant, bee, cat], active: 2, unseen: 1 });
  expect(partyAfter(bee)).toMatchObject({ members: [ant, bee], active: 1, unseen: 2 });
});
