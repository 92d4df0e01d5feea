import { expect, test } from "vitest";
import { hasErrands } from "../../campaign/src/advice/story.ts";
import { league } from "../src/index.ts";
import { storyPacks, Tale } from "./small-story.ts";

const ann = (scene, more = "") => `${more}\npeople: {Ann: {at: home, scene: [${scene}]}}`;

test("an answer is remembered, and changes what is said later", () => {
  const tale = new Tale(
    ann(
      `{if: kind, then: ["Thanks again, {trainer}."], else: [{ask: Help me?, answers: {"No": [], "Yes": [{set: Kind}]}}]}`,
    ),
  );
  expect(tale.told("Talk to Ann")).toEqual(['Ann: "Help me?"']);
  expect(tale.labels).toEqual(["No", "Yes", "Exit"]);
  expect(tale.told("yes", "Talk to Ann")).toEqual(['Ada: "Yes"', 'Ann: "Thanks again, Ada."']);
});

test("answers keep the order in which they are written, and one whose test fails cannot be given", () => {
  const tale = new Tale(
    ann("{ask: Which?, answers: [Zebra, {answer: Secret, if: {has: pass}}, Apple]}"),
  ).answer("ann");
  expect(tale.labels).toEqual(["Zebra", "Apple", "Exit"]);
  expect(tale.play({ type: "answer", answer: 1 })).toEqual({ refused: "That is not one of the answers." });
});

test("a scene waits between two speeches, and what it has said is at hand on resuming", () => {
  const tale = new Tale(ann("One, {give: potion}, {tell: Two}, {say: Three, by: Boss}"));
  expect(tale.told("ann")).toEqual(['Ann: "One"', "You got a Potion."]);
  expect(tale.prompt.recap.map(({ text }) => text)).toEqual(['Ann: "One"']);
  expect(tale.play({ type: "go", place: "field" })).toHaveProperty("refused");
  expect(tale.told("continue", "continue")).toEqual(["Two", 'Boss: "Three"']);
  expect(tale.campaign.scene).toBeNull();
});

test("skipping leaves out the speeches up to the next question, and nothing else", () => {
  const tale = new Tale(ann("One, Two, {give: {money: 5}}, Three, {ask: Well?, answers: [Fine]}")).answer(
    "ann",
  );
  expect(tale.told("skip")).toEqual(["You got $5.", 'Ann: "Well?"']);
});

test("an edited story is adopted between scenes", () => {
  const tale = new Tale(ann("One, Two")).answer("ann");
  const { content } = storyPacks(ann("Other")).pinned;
  expect(league.canAdopt(tale.head.state, content)).toBe("later");
  expect(league.canAdopt(tale.answer("continue").head.state, content)).toBe("now");
});

test("nothing is given for what could not be taken", () => {
  const tale = new Tale(ann("{take: {money: 400}}, {give: pass}"));
  expect(tale.told("ann")).toEqual(["You paid $400.", "You got a Pass."]);
  expect(tale.told("ann")).toEqual(["That takes $400, and you have $100."]);
  expect(tale.campaign.bag.pass).toBe(1);
});

test("an item that a creature holds is had, and can be taken", () => {
  const tale = new Tale(ann("{if: {has: shell}, take: shell, else: [{give: shell}]}")).answer(
    "ann",
    "bag",
    "shell",
    "pup",
  );
  expect(tale.told("ann")).toEqual(["Pup's Shell goes in the bag.", "You handed over a Shell."]);
  expect([tale.campaign.bag.shell, tale.campaign.creatures[0].build.item]).toEqual([0, null]);
});

test("counters count, stay at 0 or more, and can be told", () => {
  const tale = new Tale(
    ann(
      `{add: {name: n, by: -5}}, {add: {name: n, by: 2}}, {add: n}, {if: {counter: {name: n, at_least: 3, at_most: 3}}, say: "Just {#n}"}`,
    ),
  );
  expect(tale.told("ann")).toEqual(['Ann: "Just 3"']);
});

test("a trade can be declined, and once made the creature is gone for good", () => {
  const tale = new Tale(ann("{trade: {give: pup, get: {species: owl, name: Hoot}}, failed: [Pity]}, Enjoy"));
  expect(tale.told("ann", "nobody")).toEqual(['Ann: "Pity"']);
  expect(tale.told("ann", "pup")).toEqual([
    "You said goodbye to Pup.",
    "Hoot joins your party.",
    'Ann: "Enjoy"',
  ]);
  expect(tale.campaign.creatures[1].build.level).toBe(5);
  expect(tale.labels).not.toContain("Box");
  expect(tale.play({ type: "arrange-party", party: [0] })).toEqual({ refused: "You have no such creature." });
});

test("the last creature that can fight is never taken", () => {
  expect(new Tale(ann("{take: {species: pup}}")).told("ann")).toEqual([
    "That takes a Pup that your party can spare.",
  ]);
});

test("a tutor teaches only those who can learn, and is paid only for a lesson", () => {
  const tale = new Tale(ann("{teach: ember}, {take: {money: 100}}"));
  expect(tale.told("ann", "nobody")).toEqual([]);
  expect(tale.told("ann", "pup", "growl")).toEqual([
    "Pup forgot Growl.",
    "Pup learned Ember!",
    "You paid $100.",
  ]);
  expect(new Tale(ann("{teach: surf}")).told("ann")).toEqual(["Nobody in your party can learn Surf now."]);
});

test("a scene's shop sells its own wares until it is left", () => {
  const tale = new Tale(ann("{shop: [coin]}, Bye")).answer("ann");
  expect(tale.play({ type: "buy", item: "potion", count: 1 })).toEqual({
    refused: "Potion is not sold here.",
  });
  expect(tale.told("coin", "leave")).toEqual(["You bought a Coin for $10.", 'Ann: "Bye"']);
});

test.each([
  ["smite", "Won", 530],
  ["catch", "Caught", 500],
  ["swoon", "Lost", 500],
])("a wild battle in a scene goes on by its result: %s", (move, said, money) => {
  const tale = new Tale(
    ann("{battle: {species: owl, level: 3}, won: [Won], caught: [Caught], lost: [Lost]}, {set: done}"),
  );
  expect(tale.told("ann", move).at(-1)).toBe(`Ann: "${said}"`);
  expect(tale.campaign).toMatchObject({ flags: { done: 1 }, money });
});

test("a defeat with no branch for it ends the scene, and costs what any defeat does", () => {
  const tale = new Tale(ann("{battle: boss}, {set: done}")).answer("ann", "swoon");
  expect(tale.campaign).toMatchObject({ flags: {}, money: 450, scene: null });
});

test("a trainer's scenes come before and after the battle, and only the first win pays", () => {
  const boss = `trainers: {Boss: {prize: 100, on_challenge: [{ask: Ready?, answers: {Aye: [], Nay: [{stop: true}]}}], on_beaten: [{give: pass}]}}`;
  const tale = new Tale(ann("{battle: boss}", boss)).answer("ann", "nay");
  expect(tale.dataOf("TrainerChallenged")).toEqual([]);
  tale.answer("ann", "aye", "smite", "ann", "aye", "smite");
  expect(tale.campaign).toMatchObject({ money: 600, bag: { pass: 1 }, badges: ["Top Badge"], isWon: true });
});

test("a leader speaks before the last creature, and not before the others", () => {
  const team = Array(3).fill({ species: "mouse", level: 2 });
  const tale = new Tale({ trainers: { Boss: { team, last_creature: "Not yet!" } } });
  tale.answer("Go on to Field", "Go on to City", "Fight Boss");
  expect(tale.told("smite")).not.toContain('Boss: "Not yet!"');
  expect(tale.told("smite").slice(-3, -1)).toEqual(['Boss: "Not yet!"', "Boss sent out Mouse!"]);
});

test("one test opens a way, stocks a shop, stirs the wild and brings out a trainer", () => {
  const tale = new Tale(
    ann(
      "{set: open}",
      `trainers: {Kid: {if: open, team: [{species: mouse, level: 2}]}}
places:
  Home:
    ways: [{to: field, if: open, closed: Not yet.}]
    stock: [{if: open, items: [coin]}]
    wild: [{species: owl, level: 2, if: open}]
    trainers: [kid]`,
    ),
  );
  const opened = ["Fight Kid", "Look for wild creatures", "Go on to Field", "Shop"];
  expect(tale.labels.filter((label) => opened.includes(label))).toEqual([]);
  expect(tale.play({ type: "go", place: "field" })).toEqual({ refused: "Not yet." });
  expect(tale.answer("ann").labels).toEqual(expect.arrayContaining(opened));
});

test("battles start in their place's weather", () => {
  const tale = new Tale("places: {Field: {weather: rain}}").answer(
    "Go on to Field",
    "Look for wild creatures",
  );
  expect(tale.head.state.battle.field.map(({ id }) => id)).toEqual(["rain"]);
});

test("scenes are played at the start, on arriving and from the bag, and can move the player", () => {
  const tale = new Tale(`
campaign: {on_start: [{give: pass}]}
items: {Pass: {on_use: [{play: flight}]}}
scenes: {Flight: [{go: city}]}
places: {City: {on_arriving: [Bells ring.]}}`);
  expect(tale.told("bag", "pass", "use it")).toEqual([" City ", "Bells ring."]);
});

test("a quest is in the journal and the status while its test holds", () => {
  const quest = "quests: {Errand: {if: {flag: asked, not: {visited: field}}, hint: Go east.}}";
  const tale = new Tale(ann("{set: asked}", quest));
  const status = () => tale.prompt.status.map(({ text }) => text);
  expect(tale.told("ann")).toEqual(["New in your journal: Errand."]);
  expect(status()).toContain("Errand: Go east.");
  tale.answer("Go on to Field");
  expect(status()).not.toContain("Errand: Go east.");
});

test("with an ending in a scene the last trainer wins nothing, and the first ending reached stands", () => {
  const tale = new Tale(ann("{ask: Stay?, answers: {Stay: [{end: At Home}], Leave: [{end: At Sea}]}}"));
  tale.answer("Go on to Field", "Go on to City", "Fight Boss", "smite");
  expect(tale.campaign.isWon).toBe(false);
  tale.answer("map", "home", "ann", "leave", "ann", "stay");
  expect(tale.dataOf("GameWon")).toEqual([{ ending: "At Sea" }]);
});

test("scenes that play each other stop at a depth of 8", () => {
  const tale = new Tale(ann("{play: echo}", "scenes: {Echo: [{add: n}, {play: echo}]}")).answer("ann");
  expect(tale.campaign).toMatchObject({ flags: { n: 7 }, scene: null });
});

test("a trial plays one scene from given flags and items", () => {
  const tale = new Tale(ann("{if: {counter: {name: n, at_least: 3}, has: pass}, say: Yes}, {add: n}"), "Ada");
  const trial = league.decide(
    league.initial,
    league.trials.opening({ scene: "Ann", flags: "n=3", items: "Pass" }),
    tale.head.pinned.content,
    { int: (least) => least, pick: ([first]) => first, chance: () => false },
  );
  expect(trial.filter(({ type }) => type === "Said").map(({ data }) => data.text)).toEqual(["Yes"]);
});

test("the bot gets through a quiz, an errand and a toll that the road needs", () => {
  const question = (n) => `{ask: Q${n}, answers: {A: [{stop: true}], B: [{stop: true}], C: []}}`;
  const tale = new Tale(`
people:
  Sphinx: {at: field, if: {not: wise}, scene: [${[1, 2, 3, 4, 5, 6, 7, 8].map(question)}, {set: wise}, {give: shell}]}
  Ann: {at: home, if: {not: paid}, scene: [{take: {item: shell, money: 600}}, {set: paid}]}
places: {Field: {ways: [{to: city, if: paid}]}}`);
  expect(tale.auto(150, "GameWon").campaign.isWon).toBe(true);
});

const flute = (gift) => `
items: {Flute: {on_use: [{if: {beaten: guard}, set: open}]}}
trainers: {Guard: {team: [{species: mouse, level: 2}]}}
campaign: {on_start: [{give: ${gift}}]}
places: {Field: {trainers: [guard], ways: [{to: city, if: open}]}}`;

test.each(["flute", "{species: owl, level: 2, item: flute}"])(
  "the bot keeps in its bag an item that the story needs used, when given %s",
  (gift) => {
    expect(new Tale(flute(gift)).auto(150, "GameWon").campaign.isWon).toBe(true);
  },
);

test("the road does not offer to use an item that a creature holds", () => {
  const tale = new Tale(flute("{species: owl, level: 2, item: flute}"));
  tale.answer("Go on to Field", "Fight Guard", "smite");
  expect(tale.campaign.beaten).toEqual(["guard"]);
  expect(tale.labels.filter((label) => label.includes("Flute"))).toEqual([]);
});

test("a talk that only changes the ending is no step on the road, unless the victory can wait for it", () => {
  const needsTheTalk = (victory) =>
    hasErrands(storyPacks(ann("{set: kind}", `campaign: {on_victory: [${victory}]}`)).pinned.content);
  expect(needsTheTalk("{if: kind, end: Loved}, {end: Alone}")).toBe(false);
  expect(needsTheTalk("{if: kind, end: Loved}, {stop: true}")).toBe(true);
});

test("the victory follows the final trainer's scene, however that ends, and may name an ending", () => {
  const tale = new Tale(
    "trainers: {Boss: {on_beaten: [Wait, {stop: true}]}}\ncampaign: {on_victory: [Hooray, {end: Glory}]}",
  );
  tale.answer("Go on to Field", "Go on to City", "Fight Boss", "smite");
  expect(tale.dataOf("Said").map(({ text }) => text)).toEqual(["Wait", "Hooray"]);
  expect(tale.dataOf("GameWon")).toEqual([{ ending: "Glory" }]);
});

test("a quest that starts with an item is announced too", () => {
  const tale = new Tale(ann("{give: pass}", "quests: {Errand: {if: {has: pass}, hint: Show it.}}"));
  expect(tale.told("ann")).toContain("New in your journal: Errand.");
});

test("a way opens for a key that a given creature holds", () => {
  const gate = "places: {Home: {ways: [{to: field, item: shell}]}}";
  const tale = new Tale(ann("{give: {species: owl, level: 5, item: shell}}", gate));
  expect(tale.play({ type: "go", place: "field" })).toHaveProperty("refused");
  tale.answer("ann").play({ type: "go", place: "field" });
  expect(tale.campaign.place).toBe("field");
});
