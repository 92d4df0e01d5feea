import { LogError, verifyLog } from "@turnlog/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { botLog, eventsIn, fileOf, gameIds, leavesOf, logOf, partsOf, renumbered } from "./logs.ts";

describe.each(gameIds)("the reader under fuzzing: %s", (game) => {
  async function readsOrExplains(file) {
    const outcome = await logOf(file)
      .then(verifyLog)
      .catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(LogError);
    else expect(outcome).toHaveProperty("ok");
  }
  const anywhere = fc.noBias(fc.nat());

  it("reads or explains any damage to the bytes", async () => {
    const bytes = Buffer.from(await botLog(game, 20));
    const events = bytes.indexOf('{"revision":0');
    const inserted = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom("\n", '"', "{", "9e999", "-").map(Buffer.from),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(0, events),
        anywhere,
        fc.nat(300),
        inserted,
        (from, at, cut, added) => {
          const start = from + (at % (bytes.length - from));
          return readsOrExplains(
            Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + cut)]),
          );
        },
      ),
    );
  });

  it("reads or explains any value in any place", async () => {
    const file = await botLog(game, 20);
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("header", "content", "events"),
        anywhere,
        fc.jsonValue(),
        (part, at, value) => {
          const parts = partsOf(file);
          const leaves = leavesOf(parts[part]);
          const { holder, key } = leaves[at % leaves.length];
          holder[key] = value;
          return readsOrExplains(fileOf(parts));
        },
      ),
    );
  });

  it("survives a value that is nested as deep as a line allows", async () => {
    const parts = partsOf(await botLog(game, 20));
    const deep = "[".repeat(400_000) + "]".repeat(400_000);
    for (const record of [parts.content.content, parts.events[1].data, parts.events[1].metadata.command]) {
      record.deep = "DEEP";
      await expect(eventsIn(renumbered(parts).replace('"DEEP"', deep))).rejects.toThrow(
        /deep is not a known field|content is nested deeper than the limit/,
      );
      delete record.deep;
    }
  });
});
