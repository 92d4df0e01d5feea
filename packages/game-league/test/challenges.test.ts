import { recordAt } from "@turnlog/core";
import { expect, test } from "vitest";
import { Tale } from "./small-story.ts";

const TWO_SPECIES = { places: { City: { wild: [{ species: "owl", level: 3 }] } } };
const taking = (challenge, story = {}) => new Tale(story, "Ada", "challenges", challenge, "pup");
const LOOK = "Look for wild creatures";

test("a Nuzlocke has one chance of a catch in each place, which a species already had does not use up", () => {
  const wild = [
    { species: "owl", level: 3, if: { caught: "mouse" } },
    { species: "mouse", level: 3, weight: 30 },
  ];
  const tale = taking("nuzlocke", { places: { City: { wild } } }).answer(
    "Go on to Field",
    LOOK,
    "catch",
    "Go on to City",
  );
  const canCatch = [];
  while (tale.dataOf("WildEncountered").filter(({ species }) => species === "owl").length < 2) {
    canCatch.push(tale.answer(LOOK).labels.includes("Catch"));
    tale.answer("smite");
  }
  const species = tale
    .dataOf("WildEncountered")
    .map((each) => each.species)
    .slice(1);
  expect(species).toContain("mouse");
  expect(canCatch).toEqual(species.map((_, index) => index === species.indexOf("owl")));
});

test("in a Nuzlocke a creature that faints is lost, and cannot be revived first", () => {
  const tale = taking("nuzlocke", TWO_SPECIES).answer("Go on to Field", LOOK, "catch", LOOK, "swoon");
  expect(tale.head.state.battle.player.bag.map(({ item }) => item)).toEqual(["potion"]);
  tale.answer("mouse");
  while (tale.head.state.phase === "battling") tale.answer("flee");
  expect(tale.dataOf("CreatureLeft")).toEqual([{ creature: 0, how: "lost", foe: "Wild Mouse" }]);
  expect(tale.party).toEqual(["Mouse"]);
  expect(tale.labels).not.toContain("Box");
});

test("a Nuzlocke is over once the whole party is lost", () => {
  const tale = taking("nuzlocke").answer("Go on to Field", LOOK, "swoon");
  expect(tale.prompt).toMatchObject({
    kind: "over",
    status: [{ text: "Lost: Pup, Lv 5, to Wild Mouse at Field." }],
  });
  expect(tale.play({ type: "go", place: "home" })).toHaveProperty("refused");
});

test("a battle that a scene lets the player lose costs a Nuzlocke nobody", () => {
  const story = "people: {Ann: {at: home, scene: [{battle: boss, lost: []}]}}";
  expect(taking("nuzlocke", story).answer("ann", "swoon").party).toEqual(["Pup"]);
});

test("no-items leaves medicine out of battle, and balls in", () => {
  const { labels } = taking("no-items").answer("Go on to Field", LOOK);
  expect([labels.includes("Bag"), labels.includes("Catch")]).toEqual([false, true]);
});

test.each([
  ["the challenge, at the next leader's", (story) => taking("level-cap", story), {}, 7],
  ["the pack", (story) => new Tale(story), { level_caps: [6, 9] }, 6],
])("levels are capped by %s", (_, start, campaign, cap) => {
  const tale = start({ campaign: { ...campaign, experience: 50 } }).answer(
    "Go on to Field",
    LOOK,
    "smite",
    LOOK,
    "smite",
  );
  const level = () => tale.campaign.creatures[0].build.level;
  expect(level()).toBe(cap);
  tale.answer("Go on to City", "Fight Boss", "smite");
  expect(level()).toBeGreaterThan(cap);
});

test("a pack's challenges are in the log, and none can be dropped once the game has begun", () => {
  const tale = new Tale({ campaign: { challenges: ["no-items"] } });
  expect(tale.dataOf("ChallengesTaken")).toEqual([{ challenges: ["no-items"] }]);
  expect(tale.play({ type: "take-challenges", challenges: [] })).toHaveProperty("refused");
});

test("a run's record has where each creature joined, and how the run ended", () => {
  expect(recordAt(new Tale({}).head)).toBeUndefined();
  const tale = taking("nuzlocke").answer("Go on to Field", LOOK, "catch", "Go on to City");
  expect(recordAt(tale.head)).toMatchObject({
    result: "unfinished",
    ending: "Ada is at City, with 0 badges.",
  });
  expect(recordAt(tale.answer("Fight Boss", "smite").head)).toMatchObject({
    catches: [
      { name: "Pup", place: "Home", fate: "kept" },
      { name: "Mouse", place: "Field", fate: "kept" },
    ],
    losses: [],
    result: "won",
    ending: "Ada won the game.",
  });
});
