import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { games } from "@turnlog/games";
import { Terminal } from "@turnlog/terminal";
import { scratchFolder } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { show } from "../src/index.ts";
import { Reel } from "../src/step/reel.ts";
import { passagesOf } from "../src/transcript/passages.ts";
import { botLog, logOf, partsOf } from "./logs.ts";

const [UP, DOWN, RIGHT, LEFT, HOME, END] = ["A", "B", "C", "D", "H", "F"].map((code) => `\u001b[${code}`);

/** Presses these keys and then q. Returns the opening screen, and the one after each key. */
async function screensAfter(file, keys, { battle, rows = 30 } = {}) {
  const path = join(scratchFolder(), "ash.jsonl");
  writeFileSync(path, file);
  let output = "";
  const rawModes = [];
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: (raw) => rawModes.push(raw) });
  const write = (chunk, _encoding, done) => {
    output += chunk;
    done();
  };
  const stdout = Object.assign(new Writable({ write }), { isTTY: true, columns: 80, rows });
  const terminal = new Terminal(
    { stdin, stdout, stderr: stdout },
    { NO_COLOR: "1" },
    { program: "", flags: () => [] },
  );
  stdin.write(`${keys.join("")}q`);
  const error = await show(path, { step: true, battle }, { terminal, games }).catch((thrown) => thrown);
  const [drawn, ...afterLeaving] = output.split("\u001b[?25h\u001b[?1049l");
  return {
    screens: drawn.split("\u001b[H\u001b[J").slice(1),
    error,
    rawModes,
    left: afterLeaving.length === 1,
  };
}

const placeOf = (screen) => / Revision (.*?) \|/.exec(screen)[1];

describe("show --step", async () => {
  const file = await botLog();
  const { events } = partsOf(file);
  const last = events.length - 1;
  const starts = events.filter(({ type }) => type === "BattleStarted").map(({ revision }) => revision);

  it("goes forward and back by one answer, and leaves the terminal as it was", async () => {
    const { screens, rawModes, left, error } = await screensAfter(file, [LEFT, RIGHT, " ", LEFT]);
    expect(screens.map(placeOf)).toEqual([0, 0, 1, 2, 1].map((revision) => `${revision}/${last}`));
    expect(screens[2]).toContain(`> ${events[1].data.name}\n`);
    expect(screens[4]).toBe(screens[2]);
    expect({ rawModes, left, error }).toEqual({ rawModes: [true, false], left: true, error: undefined });
  });

  it("jumps between battles and to either end", async () => {
    const { screens } = await screensAfter(file, ["n", "n", "p", END, RIGHT, HOME]);
    expect(screens.slice(1).map(placeOf)).toEqual([
      `${starts[0]}/${last}, battle 1`,
      `${starts[1]}/${last}, battle 2`,
      `${starts[0]}/${last}, battle 1`,
      `${last}/${last}, the end`,
      `${last}/${last}, the end`,
      `0/${last}`,
    ]);
  });

  it("stays inside one battle with --battle", async () => {
    const { screens } = await screensAfter(file, [LEFT, END], { battle: 2 });
    expect(placeOf(screens[1])).toBe(`${starts[1]}/${last}, battle 2`);
    expect(screens[2]).toContain("Battle Ended!");
  });

  it("scrolls a screen that does not fit", async () => {
    const { screens } = await screensAfter(file, [DOWN, UP, UP], { rows: 4 });
    const [top, lower, back, still] = screens.map((screen) => screen.split("\n"));
    expect(top).toHaveLength(4);
    expect(lower.slice(0, 2)).toEqual(top.slice(1, 3));
    expect([back, still]).toEqual([top, top]);
  });

  it("steps up to a cut, and then reports it", async () => {
    const { screens, error, left } = await screensAfter(file.slice(0, -9), [END]);
    expect(placeOf(screens[1])).toBe(`${last - 1}/${last}, damaged after this`);
    expect(error.message).toContain("cut short");
    expect(left).toBe(true);
  });

  it("reads the log again to go back past what it keeps", async () => {
    let readings = 0;
    const reel = new Reel(async () => {
      readings++;
      return passagesOf(await logOf(file));
    }, 5);
    const third = await reel.at(3);
    await reel.at(20);
    await reel.at(16);
    expect(readings).toBe(1);
    expect((await reel.at(3)).steps.map(({ event }) => event)).toEqual(third.steps.map(({ event }) => event));
    expect(readings).toBe(2);
  });
});
