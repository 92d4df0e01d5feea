import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { type Change, Draft } from "./draft.ts";
import { applyEdits, editBetween } from "./text-edit.ts";

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const typing = (at: number, insert: string): Change[] => [
  { kind: "edit", path: "pack.yaml", edits: [{ from: at, to: at, insert }] },
];

afterEach(() => vi.useRealTimers());

test("an edited file keeps its byte order mark and its line ends", () => {
  const draft = new Draft([["pack.yaml", bytesOf("\ufeffa: 1\r\nb: 2\r\n")]]);
  expect(draft.text("pack.yaml")).toBe("a: 1\nb: 2\n");
  draft.apply(typing(10, "c: 3\n"));
  expect(draft.bytes("pack.yaml")).toEqual(bytesOf("\ufeffa: 1\r\nb: 2\r\nc: 3\r\n"));
});

test("a file that was only read keeps its very bytes", () => {
  const written = Uint8Array.of(0x61, 0x3a, 0x20, 0xe9, 0x0d, 0x0a, 0x0a);
  const draft = new Draft([["pack.yaml", written]]);
  expect(draft.text("pack.yaml")).toBe("a: é\n\n");
  expect(draft.bytes("pack.yaml")).toBe(written);
});

test("one undo takes back a change to several files, and a redo makes it again", () => {
  const draft = new Draft([["pack.yaml", "a"]]);
  draft.apply([...typing(1, "b"), { kind: "put", path: "cat.png", content: Uint8Array.of(1) }]);
  draft.undo();
  expect([draft.paths(), draft.text("pack.yaml"), draft.canUndo]).toEqual([["pack.yaml"], "a", false]);
  draft.redo();
  expect([draft.bytes("cat.png"), draft.text("pack.yaml")]).toEqual([Uint8Array.of(1), "ab"]);
});

test("typing is undone in runs, which a pause or another field ends", () => {
  vi.useFakeTimers();
  const draft = new Draft([["pack.yaml", ""]]);
  draft.apply(typing(0, "a"), { joins: "name" });
  draft.apply(typing(1, "b"), { joins: "name" });
  vi.advanceTimersByTime(2000);
  draft.apply(typing(2, "c"), { joins: "name" });
  draft.apply(typing(3, "d"), { joins: "power" });
  const undone = (): unknown => {
    draft.undo();
    return draft.text("pack.yaml");
  };
  expect([undone(), undone(), undone()]).toEqual(["abc", "ab", ""]);
});

test("changes of which one does not fit are all left unmade", () => {
  const draft = new Draft([["pack.yaml", "a"]]);
  expect(() => draft.apply([...typing(1, "b"), ...typing(9, "c")])).toThrow(RangeError);
  expect([draft.text("pack.yaml"), draft.canUndo]).toEqual(["a", false]);
});

test("a listener that repeats what it hears stays in step through any edits, undos and redos", () => {
  const step = fc.oneof(fc.constantFrom(0, 1), fc.string({ unit: fc.constantFrom("a", "b", "\n") }));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const draft = new Draft([["pack.yaml", "start"]]);
      let copy = "start";
      draft.subscribe((changes) => {
        for (const change of changes) if (change.kind === "edit") copy = applyEdits(copy, change.edits).text;
      });
      for (const next of steps) {
        if (next === 0) draft.undo();
        else if (typeof next === "number") draft.redo();
        else {
          draft.apply([{ kind: "edit", path: "pack.yaml", edits: [editBetween(copy, next)] }], {
            joins: next[0],
          });
          expect(copy).toBe(next);
        }
        expect(draft.text("pack.yaml")).toBe(copy);
      }
      while (draft.canUndo) draft.undo();
      expect(copy).toBe("start");
    }),
  );
});
