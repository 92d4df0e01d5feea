import { held, line } from "@turnlog/core";
import { expect, test } from "vitest";
import { afterReading, pageAfter } from "./pages.ts";

const says = (text, ...beats) => ({ lines: [line(text)], beats });
const holds = (text, ...beats) => ({ lines: held(line(text)), beats });
const SILENT = { lines: [], beats: [] };
const LONG = "A speech that takes up five rows. ".repeat(5);

/** Each page of these events, which are numbered from 1, as `[from, to, needsTap]`. */
function pagesOf({ isAskedAbout = false, ...scene }, ...events) {
  const passages = events.map(({ lines }, index) => ({ revision: index + 1, lines }));
  const frameAt = (revision) => ({
    revision,
    scene,
    beats: events[revision - 1].beats.map((beat) => ({ kind: beat })),
    passages: passages.slice(0, revision),
  });
  const after = (read) => {
    const page = pageAfter(read, events.length, frameAt, () => isAskedAbout);
    return page ? [[page.from, page.to, page.needsTap], ...after(page.to)] : [];
  };
  return after(0);
}

test("an ordinary turn waits for nothing", () => {
  expect(pagesOf({ kind: "battle" }, says("Pup used Bite!", "move"), says("It missed!", "miss"))).toEqual([]);
});

test("a result and its rewards take one tap", () => {
  const events = [
    says("It fainted!"),
    holds("You won!"),
    SILENT,
    says("You got $5."),
    holds("Well done."),
    SILENT,
  ];
  expect(pagesOf({ kind: "battle" }, ...events)).toEqual([[2, 5, true]]);
});

test("a speech is read before the fight starts", () => {
  expect(pagesOf({ kind: "places" }, holds("En garde!"), says("Go, Pup!", "battle-started"))).toEqual([
    [1, 1, true],
  ]);
});

test("a milestone ends its page, and so does a full box", () => {
  const events = [holds("Level 16!"), holds("It evolved!", "milestone"), holds(LONG), holds(LONG)];
  expect(pagesOf({ kind: "places" }, ...events)).toEqual([
    [1, 2, true],
    [3, 3, true],
    [4, 4, true],
  ]);
});

test("a few last words stay beside the next question, with no tap", () => {
  expect(pagesOf({ kind: "places" }, holds("A sandy track."), SILENT)).toEqual([[1, 1, false]]);
});

test("a long speech that has been read leaves its last sentence", () => {
  expect(afterReading(held(line(`${LONG}So there!`)))).toMatchObject([{ text: "… So there!" }]);
});

test("a speech that the next question is about needs no tap, however long, and with a gift in it", () => {
  const events = [holds(LONG), holds("Pup joins you.", "milestone"), says("New in your journal."), SILENT];
  expect(pagesOf({ kind: "places", isAskedAbout: true }, ...events)).toEqual([[1, 3, false]]);
});

test("a speaker's last words wait for a tap, however few", () => {
  expect(pagesOf({ kind: "places", speaker: { name: "Ann" } }, holds("Bye."), SILENT)).toEqual([
    [1, 1, true],
  ]);
});
