import { currentGames } from "@turnlog/games";
import { expect, test } from "vitest";
import { Draft } from "../draft/draft.ts";
import { PackText } from "./pack-text.ts";

const { content } = currentGames.find(({ id }) => id === "league").schemas;

const STORY = `people:
  Ned:
    at: home
    if: calm
    scene:
      - Hello.
      - ask: Well?
        answers:
          Yes: # the usual
            - give: Old Hat
          No: []
scenes:
  Bow:
    - He bows. # low
    - { if: { not: { has: old-hat } }, take: old-hat }
items:
  Old Hat: {}
`;

function edited(edit: (pack: PackText) => void, text = STORY): string {
  const draft = new Draft([["pack.yaml", text]]);
  const pack = new PackText(draft, content);
  edit(pack);
  draft.apply(pack.changes);
  return draft.text("pack.yaml");
}

const scene = (...steps) => ["people", "ned", "scene", ...steps];
const answers = (...steps) => scene(1, "answers", ...steps);
const YES = "          Yes: # the usual\n            - give: Old Hat\n";
const NO = "          No: []\n";

test.each([
  ["a speech stays bare", (pack) => pack.set(scene(0, "say"), "Hi, you."), "- Hello.", "- Hi, you."],
  [
    "an answer stays a key",
    (pack) => pack.set(answers(0, "answer"), "Yes: gladly"),
    "Yes:",
    '"Yes: gladly":',
  ],
  [
    "a test stays one word",
    (pack) => pack.set(["people", "ned", "if", 0, "flag", 0], "wild"),
    "calm",
    "wild",
  ],
  [
    "a second flag must hold too",
    (pack) => pack.set(["people", "ned", "if", 0, "flag"], ["calm", "fed"]),
    "if: calm",
    "if: { flag: [calm, fed] }",
  ],
  [
    "a new answer is a key",
    (pack) => pack.insert(answers(), 2, { answer: "Later", then: [] }),
    NO,
    `${NO}          Later: []\n`,
  ],
  [
    "the first step of a branch gets a line",
    (pack) => pack.set(answers(1, "then"), [{ say: "Pity." }]),
    "No: []",
    "No:\n            - Pity.",
  ],
  [
    "a new step is written as in the manual",
    (pack) => pack.insert(scene(), 1, { if: [{ flag: ["fed"] }], then: [{ set: { name: "calm" } }] }),
    "- Hello.",
    "- Hello.\n      - if: { flag: fed }\n        then:\n          - set: calm",
  ],
  ["an answer moves with its steps", (pack) => pack.moveUp(answers(), 1), YES + NO, NO + YES],
  ["an answer goes with its steps", (pack) => pack.remove(answers(0)), YES, ""],
  [
    "answers become a list to make room for a test",
    (pack) => pack.set(answers(1, "if"), [{ flag: ["fed"] }]),
    YES + NO,
    "          - answer: Yes\n            then: # the usual\n              - give: Old Hat\n          - answer: No\n            if: { flag: fed }\n            then: []\n",
  ],
  [
    "a shared scene stays a list",
    (pack) => pack.insert(["scenes", "bow", "steps"], 1, { heal: true }),
    "# low",
    "# low\n    - heal: true",
  ],
])("%s", (_, edit, before, after) => {
  expect(edited(edit)).toBe(STORY.replace(before, after));
});

test("a shared scene that gets a name keeps its steps and comments", () => {
  expect(edited((pack) => pack.set(["scenes", "bow", "name"], "A bow"))).toContain(
    "  Bow:\n    name: A bow\n    steps:\n      - He bows. # low\n      - { if:",
  );
});

test("two answers may be alike while one is typed", () => {
  const text = edited((pack) => pack.set(answers(0, "answer"), "No"));
  const written = new PackText(new Draft([["pack.yaml", text]]), content).get(answers());
  expect(written.map(({ answer, then }) => [answer, then.length])).toEqual([
    ["No", 1],
    ["No", 0],
  ]);
});

test("answers that are shared by an alias change in one place only", () => {
  const shared =
    "scenes:\n  A: [{ ask: Well?, answers: &both { Yes: [], No: [] } }]\n  B: [{ ask: So?, answers: *both }]\n";
  expect(edited((pack) => pack.set(["scenes", "b", "steps", 0, "answers", 1, "answer"], "Nay"), shared)).toBe(
    shared.replace("*both", "{ Yes: [], Nay: [] }"),
  );
});

test("renaming an entry reaches into answers, tests and shared scenes", () => {
  expect(edited((pack) => pack.rename("items", "old-hat", "New Cap"))).toBe(
    STORY.replaceAll("Old Hat", "New Cap").replaceAll("old-hat", "new-cap"),
  );
});
