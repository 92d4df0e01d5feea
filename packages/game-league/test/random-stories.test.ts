/** The check's verdict on random stories, held against playing each in every possible way by the real rules. */
import { diceFor, isRefusal, pinContent } from "@turnlog/core";
import { Playthrough } from "@turnlog/testing";
import { beforeEach, expect, test } from "vitest";
import { league } from "../src/index.ts";
import { storyPacks } from "./small-story.ts";

const PLACES = ["home", "field", "city"];
const FLAGS = ["a", "b", "c"];
let packs = null;
beforeEach(() => {
  packs ??= storyPacks(
    "trainers: {Kid: {team: [{species: mouse, level: 2}]}}\ncampaign: {bag: {master-ball: 0}, experience: 0}",
  );
});

function randomStory(random, mayRecur = false) {
  const some = (least, most, make) => Array.from({ length: random.int(least, most) }, make);
  const oneOf = (...makers) => random.pick(makers)();
  const maybe = (percent, make) => (random.chance(percent, 100) ? make() : {});
  const flag = () => random.pick(FLAGS);
  const shell = { item: "shell", count: 1 };
  const test = () =>
    oneOf(
      () => ({ flag: [flag()] }),
      () => ({ flag: [flag()] }),
      () => ({ not: [{ flag: [flag()] }] }),
      () => ({ has: [shell] }),
      () => ({ counter: [{ name: "n", at_least: random.int(0, 2), ...maybe(30, () => ({ at_most: 1 })) }] }),
      () =>
        oneOf(
          () => ({ visited: ["field"] }),
          () => ({ beaten: ["kid"] }),
        ),
      () => ({ ...test(), not: [test()] }),
    );
  const tests = () => some(1, random.chance(1, 5) ? 2 : 1, test);
  const steps = (depth, calls) =>
    some(depth === 0 ? 1 : 0, 3 - Math.min(depth, 1), () => step(depth + 1, calls));
  const step = (depth, calls) =>
    oneOf(
      () => ({ say: "Hm." }),
      () => ({ set: { name: flag() } }),
      () => ({ set: { name: flag() } }),
      () => ({ clear: flag() }),
      () => ({ if: [{ counter: [{ name: "n", at_most: 1 }] }], add: { name: "n" } }),
      () => ({ if: [{ not: [{ has: [shell] }] }], give: shell }),
      () => ({ if: tests(), stop: true }),
      ...(depth > 2
        ? []
        : [
            () => ({ if: tests(), then: steps(depth, calls), else: steps(depth, calls) }),
            () => ({ take: shell, failed: steps(depth, calls) }),
            () => ({
              ask: "Well?",
              answers: some(1, 2, () => ({
                answer: "So",
                then: steps(depth, calls),
                ...maybe(25, () => ({ if: tests() })),
              })),
            }),
          ]),
      ...(calls
        ? [
            () => ({
              battle: { trainer: "kid" },
              won: steps(depth, mayRecur),
              ...maybe(40, () => ({ lost: steps(depth, mayRecur) })),
            }),
            () => ({ play: "shared" }),
            ...(mayRecur ? [() => ({ go: random.pick(PLACES) })] : []),
          ]
        : []),
    );
  const { content } = packs.pinned;
  const gated = (place) => ({
    ...place,
    ways: place.ways?.map((way) => ({
      ...way,
      ...maybe(place.id === "field" ? 80 : 25, () => ({ if: tests() })),
    })),
    ...maybe(mayRecur ? 70 : 15, () => ({ on_arriving: steps(1, mayRecur) })),
  });
  return {
    ...content,
    places: content.places.map(gated),
    trainers: content.trainers.map((trainer) => ({
      ...trainer,
      ...maybe(25, () => ({ on_challenge: steps(1, mayRecur) })),
      ...maybe(25, () => ({ on_beaten: steps(1, mayRecur) })),
    })),
    scenes: [{ id: "shared", name: "Shared", steps: steps(0, mayRecur) }],
    people: some(2, 4, (_, index) => ({
      id: `p${index}`,
      name: `P${index}`,
      at: random.pick(["home", "home", "field"]),
      scene: steps(0, true),
      ...maybe(40, () => ({ if: tests() })),
    })),
  };
}

const dice = diceFor("story").rules(0);

function after(state, command, content) {
  const events = league.decide(state, command, content, dice);
  if (isRefusal(events)) return [];
  const next = events.reduce(league.evolve, state);
  return league.host.isDue(next)
    ? after(next, { type: "choose", side: "opponent", choice: "move splash" }, content)
    : [next];
}

function commandsIn({ phase, campaign }, content) {
  if (phase === "battling")
    return ["move smite", "move swoon"].map((choice) => ({ type: "choose", side: "player", choice }));
  if (campaign.scene)
    return [{ type: "continue" }, { type: "answer", answer: 0 }, { type: "answer", answer: 1 }];
  return [
    ...PLACES.map((place) => ({ type: "go", place })),
    ...content.people.map(({ id }) => ({ type: "talk", person: id })),
    { type: "challenge", trainer: "boss" },
  ];
}

const opening = (content) =>
  after(
    after(league.initial, { type: "name-trainer", name: "Ada" }, content)[0],
    { type: "choose-starter", species: "pup" },
    content,
  )[0];

/** Whether some save that play can reach can no longer be won. */
function hasStuckSave(content) {
  const keyOf = ({
    phase,
    trainer,
    campaign: { flags, bag, place, healer, beaten, visited, scene, isWon },
  }) =>
    JSON.stringify([
      phase,
      trainer,
      [...FLAGS, "n"].map((name) => flags[name] ?? 0),
      bag.shell ?? 0,
      place,
      healer,
      beaten.toSorted(),
      visited.toSorted(),
      scene?.stack,
      isWon,
    ]);
  const start = opening(content);
  const saves = new Map([[keyOf(start), { state: start, from: [] }]]);
  for (const save of saves.values()) {
    if (save.state.campaign.isWon) continue;
    for (const state of commandsIn(save.state, content).flatMap((command) =>
      after(save.state, command, content),
    )) {
      const key = keyOf(state);
      if (!saves.has(key)) saves.set(key, { state, from: [] });
      saves.get(key).from.push(save);
    }
  }
  const alive = new Set([...saves.values()].filter(({ state }) => state.campaign.isWon));
  for (const { from } of alive) for (const save of from) alive.add(save);
  return alive.size < saves.size;
}

test("a story passes the check if and only if it leaves no save stuck, and the bot wins those that need no defeat", () => {
  const verdicts = { passed: 0, failed: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const content = randomStory(diceFor(`story ${seed}`).rules(0));
    const problems = league.checkContent(content);
    if (problems.some(({ message }) => message.startsWith("Could not decide"))) continue;
    const passes = problems.every(({ severity }) => severity !== "error");
    expect(hasStuckSave(content), `seed ${seed}`).toBe(!passes);
    verdicts[passes ? "passed" : "failed"]++;
    if (!passes || JSON.stringify(content.people).includes('"battle"')) continue;
    const game = new Playthrough({
      game: packs.game,
      pinned: pinContent(JSON.parse(JSON.stringify(content))),
    });
    expect(game.auto(300, "GameWon").dataOf("GameWon"), `seed ${seed}`).toHaveLength(1);
  }
  expect(Math.min(verdicts.passed, verdicts.failed)).toBeGreaterThan(5);
});

test("no scene hangs, even where scenes start each other without end", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = diceFor(`tangle ${seed}`).rules(0);
    const content = randomStory(random, true);
    let state = opening(content);
    for (let scenes = 0, answers = 0; scenes < 10; answers++) {
      expect(league.prompt(state, content).choices.length).toBeGreaterThan(1);
      state = random.pick(
        commandsIn(state, content)
          .flatMap((command) => after(state, command, content))
          .concat(state.campaign.scene ? [] : state),
      );
      if (state.campaign.scene === null) [scenes, answers] = [scenes + 1, 0];
      expect(answers, `seed ${seed}`).toBeLessThan(4000);
    }
  }
});
