import { memoryStore } from "@turnlog/store";
import { expect, test, vi } from "vitest";
import { FoldedStream } from "../src/state/folded-stream.ts";
import { SharedAppends } from "../src/state/shared-appends.ts";

const fold = { initial: () => [], isEvent: () => true, evolve: (said, { data }) => [...said, data] };
const say = (word) => (said) => [{ type: "Said", data: `${word} ${said.length}` }];
const refuse = () => {
  throw new Error("No.");
};

function setUp() {
  const store = memoryStore();
  const append = vi.spyOn(store, "append");
  const [stream, shared] = [new FoldedStream(store, "turnlog-test", fold), new SharedAppends(fold)];
  /** The first waits for the second. Gives each one's state, or its failure. */
  const both = (first, second) =>
    Promise.all(
      [shared.commit(stream, first, true), shared.commit(stream, second, false)].map((commit) =>
        commit.catch(({ message }) => message),
      ),
    );
  return { store, append, stream, shared, both };
}

test("a commit that waits shares an append with the next, which is decided on what it has added", async () => {
  const { append, both } = setUp();
  const said = ["a 0", "b 1"];
  expect(await both(say("a"), say("b"))).toEqual([said, said]);
  expect(append).toHaveBeenCalledOnce();
});

test("it goes alone if none comes", async () => {
  const { stream, shared } = setUp();
  expect(await shared.commit(stream, say("a"), true)).toEqual(["a 0"]);
});

test("each is refused by itself, and both fail with their append", async () => {
  const { append, both } = setUp();
  expect(await both(refuse, say("b"))).toEqual(["No.", ["b 0"]]);
  expect(await both(say("a"), refuse)).toEqual([["b 0", "a 1"], "No."]);
  append.mockRejectedValueOnce(new Error("Full."));
  expect(await both(say("a"), say("b"))).toEqual(["Full.", "Full."]);
});

test("both are decided again after another server's append, and a refusal from before it does not count", async () => {
  const { store, stream, both } = setUp();
  await stream.current();
  await new FoldedStream(store, stream.name, fold).commit(say("other"));
  const said = ["other 0", "a 1", "b 2"];
  const unlessFirst = (earlier) => (earlier.length === 0 ? refuse() : say("a")(earlier));
  expect(await both(unlessFirst, say("b"))).toEqual([said, said]);
});
