import { expect, test } from "vitest";
import { storyPacks } from "./small-story.ts";

function problemsIn(story) {
  try {
    return storyPacks(story).warnings.map(({ severity, message }) => `${severity}: ${message}`);
  } catch (error) {
    if (!error.problems) throw error;
    return error.problems.map(({ severity, message }) => `${severity}: ${message}`);
  }
}

const GATE = "places: {Field: {ways: [{to: city, if: open}]}}";
const ann = (scene, more = "") => `${more}\npeople: {Ann: {at: home, scene: [${scene}]}}`;
const once = (scene, more = GATE) =>
  `${more}\npeople: {Ann: {at: home, if: {not: met}, scene: [{set: met}, ${scene}]}}`;

test.each([
  [
    "a misspelt flag",
    ann("{set: seen-it}, {if: seen-ti, say: Hi}"),
    /^warning: The flag "seen-ti" is tested here, and never set. Did you mean "seen-it"/,
  ],
  [
    "a shared scene that nothing plays",
    "scenes: {Lonely: [Hi]}",
    /^warning: The scene of Lonely cannot be reached/,
  ],
  [
    "steps that wait for themselves",
    ann("{if: a, then: [{set: a}]}"),
    /^warning: These steps cannot be reached/,
  ],
  [
    "an answer that shuts the road",
    once("{ask: Well?, answers: {Aye: [{set: open}], Nay: []}}"),
    /^error: The answer "Nay" can leave the game unwinnable/,
  ],
  [
    "a battle that must be won at the first try",
    once(
      "{battle: boss}, {set: open}",
      `${GATE}\ncampaign: {final: late}\ntrainers: {Late: {team: [{species: owl, level: 2}]}}`.replace(
        "{Field:",
        "{City: {trainers: [late]}, Field:",
      ),
    ),
    /^error: Losing this battle can/,
  ],
  [
    "a key that can be sold",
    once("{give: coin}", "places: {Field: {ways: [{to: city, if: {has: coin}}]}}"),
    /^error: Selling or using up the Coin can/,
  ],
  [
    "a talk that comes too early",
    once("{if: {visited: field}, set: open}"),
    /^error: Talking to Ann at the wrong time can/,
  ],
  [
    "a counter that never gets there",
    once("{add: n}", "places: {Field: {ways: [{to: city, if: {counter: {name: n, at_least: 2}}}]}}"),
    /^error: The game cannot be won/,
  ],
  [
    "a key that somebody gives behind its gate",
    "places: {Field: {ways: [{to: city, item: pass}]}}\npeople: {Ann: {at: city, scene: [{give: pass}]}}",
    /^error: .*needs the Pass, which lies behind it or another closed way, at City/,
  ],
  [
    "a key that is in stock behind its gate",
    "places: {Field: {ways: [{to: city, item: coin}]}, City: {stock: [{if: {badges: 1}, items: [coin]}]}}",
    /^error: .*needs the Coin, which lies behind it or another closed way, at City/,
  ],
  [
    "a key that only an unplayed scene gives",
    "places: {Field: {ways: [{to: city, item: pass}]}}\nscenes: {Gift: [{give: pass}]}",
    /^error: .*needs the Pass, which comes only from a part of the story that is never reached/,
  ],
  ["what it cannot decide", ann("{if: {party: owl}, set: open}", GATE), /^warning: Could not decide/],
  [
    "a scene that plays itself",
    ann("{play: echo}", "scenes: {Echo: [{play: echo}]}"),
    /^warning: Echo plays itself/,
  ],
  ["an unknown placeholder", ann('"Hi {player}"'), /^error: \{player\} is no placeholder/],
  [
    "two deeds in one step",
    ann("{say: Hi, give: potion}"),
    /^error: A step does one thing, and this has "say" and "give"/,
  ],
  [
    "answers that stray from their question",
    ann("Hi, {answers: [Aye]}"),
    /^error: "answers" belongs in the same step as "ask"/,
  ],
  ["a gift with no level", ann("{give: {species: owl}}"), /^error: .* needs a "level"/],
  [
    "weather that is none",
    "places: {Field: {weather: burn}}",
    /^error: A battle can start only with conditions on the field/,
  ],
])("the check finds %s, and nothing else", (_, story, problem) => {
  expect(problemsIn(story)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ["a question that can be asked again", ann("{ask: Well?, answers: {Aye: [{set: open}], Nay: []}}", GATE)],
  [
    "a bad answer that is an ending",
    once(
      "{ask: Well?, answers: {Aye: [{set: open}], Nay: [{end: Early}]}}",
      `${GATE}\ncampaign: {final: boss}`,
    ),
  ],
  ["small talk about the party", ann("{if: {party: owl}, say: Hoot, else: [Hm]}, {set: open}", GATE)],
  ["a place that only a scene leads to", ann("{go: city}", "places: {Field: {ways: []}}")],
  ["a key that only a scene gives", ann("{give: pass}", "places: {Field: {ways: [{to: city, item: pass}]}}")],
  [
    "a key that a given creature holds",
    ann(
      "{give: {species: owl, level: 5, item: shell}}",
      "places: {Field: {ways: [{to: city, item: shell}]}}",
    ),
  ],
])("%s passes", (_, story) => {
  expect(problemsIn(story)).toEqual([]);
});

const FLAGS = Array.from({ length: 500 }, (_, index) => `f${index}`);
const crowd = (sceneOf, gate) => ({
  people: Object.fromEntries(
    FLAGS.map((flag, index) => [flag, { at: "home", scene: sceneOf(flag, FLAGS[index - 1]) }]),
  ),
  places: { Field: { ways: [{ to: "city", if: gate }] } },
});
const agreeing = (...steps) => ({ ask: "Well?", answers: { Aye: steps, Nay: [] } });

test.each([
  ["in any order", crowd((flag) => [agreeing({ set: flag })], { flag: FLAGS })],
  [
    "in a chain",
    crowd(
      (flag, before) => [{ if: before, then: before && [{ set: flag }], ...(!before && { set: flag }) }],
      "f499",
    ),
  ],
  [
    "counted",
    crowd((flag) => [{ if: { not: flag }, then: [{ set: flag }, { add: "n" }] }], {
      counter: { name: "n", at_least: 500 },
    }),
  ],
  [
    "handed on",
    crowd(
      (flag, before) =>
        before
          ? [{ if: before, then: [{ clear: before }, { set: flag }] }]
          : [{ if: { not: "go" }, then: [{ set: "go" }, { set: flag }] }],
      "f499",
    ),
  ],
])("500 flags are decided: %s", (_, story) => {
  expect(problemsIn(story)).toEqual([]);
});

test("a story with too many courses is said to be undecided", () => {
  const story = crowd((flag) => [{ add: "n" }, { if: flag, clear: flag, else: [{ set: flag }] }], {
    flag: FLAGS,
    counter: { name: "n", at_least: 900 },
  });
  expect(problemsIn(story)).toEqual([
    expect.stringMatching(/^warning: Could not decide .* too many courses/),
  ]);
});

test("what a story says of a place goes when a later pack removes the place", () => {
  const base = `
places: {Cove: {kind: route, ways: [home]}, Field: {on_arriving: [{play: ferry}]}}
scenes: {Ferry: [{go: cove}]}
people: {Ann: {at: cove, scene: [Hi]}, Bob: {at: home, scene: [Hi]}}`;
  const { content } = storyPacks(base, "places: {Cove: null}").pinned;
  expect([content.people.map(({ id }) => id), content.scenes, content.places[1].on_arriving]).toEqual([
    ["bob"],
    [],
    undefined,
  ]);
});
