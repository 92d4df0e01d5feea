import { expect, test } from "vitest";
import { checkLogSize } from "./protocol.ts";

test("the browser takes a log of up to 256 MiB", () => {
  const limit = 256 * 1024 * 1024;
  expect(() => checkLogSize(limit, "ash.jsonl")).not.toThrow();
  expect(() => checkLogSize(limit + 1, "ash.jsonl")).toThrow(/"ash.jsonl" is larger than .* 256 MiB/);
});
