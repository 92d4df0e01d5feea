/** What show, state, stats, diff and analyze say about a log. */
import { join } from "node:path";
import { canAnalyse } from "@turnlog/search";
import { botSave, letBotPlay, logText, packsOf, savesIn, scratchFolder } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { analyze, diff, show, state, stats } from "../src/index.ts";
import { botLog, contextWith, fileOf, gameIds, outputOf, partsOf } from "./logs.ts";

const jsonOf = async (command, file, options) =>
  JSON.parse(await outputOf(command, file, { ...options, json: true }));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe.each(gameIds)("for %s", (game) => {
  it("show finds the answer to every command", async () => {
    const file = await botLog(game);
    const { host } = packsOf(game).game;
    const commands = partsOf(file).events.filter(
      ({ metadata: { command } }) => command && !host?.owns(command),
    );
    const answered = (await outputOf(show, file)).match(/^> /gm);
    expect(answered.length).toBeGreaterThanOrEqual(commands.length);
  });

  it("show --battle gives each battle as a part of the whole, in order", async () => {
    const file = await botLog(game);
    const { battles } = await jsonOf(stats, file);
    expect(battles.length).toBeGreaterThan(0);
    const whole = await outputOf(show, file);
    let from = 0;
    for (const { number } of battles) {
      const part = await outputOf(show, file, { battle: number });
      expect(part.trim()).not.toBe("");
      expect(whole.slice(from)).toContain(part);
      from = whole.indexOf(part, from) + part.length;
    }
    const beyond = battles.length + 1;
    await expect(outputOf(show, file, { battle: beyond })).rejects.toThrow(
      `no battle ${beyond}: "ash" has ${battles.length} battle`,
    );
  });

  it("state --at gives the state that live play had there", async () => {
    const { head } = await botSave(savesIn(), { name: "x", game, prompts: 12, seed: "7" });
    const file = await botLog(game);
    expect(await jsonOf(state, file, { at: head.revision })).toMatchObject({
      game,
      revision: head.revision,
      seed: "7",
      state: head.state,
    });
    expect((await jsonOf(state, file, { at: 0 })).state).toEqual(head.game.initial);
    expect(await outputOf(state, file, { at: head.revision })).toContain(`revision ${head.revision} of`);
    await expect(outputOf(state, file, { at: 1e6 })).rejects.toThrow("There is no revision 1000000");
  });

  it("stats gives every blow to a move", async () => {
    const { player } = await jsonOf(stats, await botLog(game));
    expect(player.damage).toBeGreaterThan(0);
    expect(sum(player.moves.map(({ damage }) => damage))).toBe(player.damage);
  });
});

describe("show", () => {
  it("gives a battle with its rewards, and nothing of the next", async () => {
    const file = await botLog();
    const { number } = (await jsonOf(stats, file)).battles.find(({ result }) => result === "won");
    const text = await outputOf(show, file, { battle: number });
    expect(text.match(/Battle Start!/g)).toHaveLength(1);
    expect(text).toMatch(/gained \d+ experience points\n(.*\n)*-+Battle Ended!-+\n$/);
  });

  it("gives both answers of a duel's turn", async () => {
    const saves = savesIn();
    const duellists = [];
    for (const name of ["ash", "misty"]) {
      const { head } = await botSave(saves, { name, prompts: 3 });
      duellists.push({ name, state: head.state, content: head.pinned.content });
    }
    const { game, pinned } = packsOf("pokemon");
    const { opening } = game.duels.arrange(...duellists);
    const { session } = await saves.start({ name: "duel", game, pinned, opening });
    const [player, opponent] = [opening.player.moves[0], opening.opponent.moves[1]];
    await session.play({ type: "duel-turn", player, opponent });
    const text = await outputOf(show, await logText(await saves.log(session.save)));
    expect(text.toLowerCase().replaceAll(" ", "-").match(/^>.*/gm)).toEqual([`>-${player}`, `>-${opponent}`]);
  });
});

describe("stats", () => {
  it("agrees with a count of the events themselves", async () => {
    const file = await botLog("pokemon", 400);
    const { events } = partsOf(file);
    const dataOf = (type) => events.filter((event) => event.type === type).map(({ data }) => data);
    const summed = await jsonOf(stats, file);
    const winners = dataOf("BattleEnded").map(({ winner }) => winner);
    expect(summed.battles).toHaveLength(dataOf("BattleStarted").length);
    expect(summed.record.won).toBe(winners.filter((winner) => winner === "player").length);
    expect(summed.record.lost).toBe(winners.filter((winner) => winner === "opponent").length);
    expect(summed.turns).toBe(dataOf("MoveChosen").length / 2);
    expect(dataOf("MoveMissed").length).toBeGreaterThan(0);
    for (const side of ["player", "opponent"]) {
      const hits = dataOf("DamageDealt").filter((data) => data.side === side);
      const misses = dataOf("MoveMissed").filter((data) => data.side === side);
      expect(summed[side]).toMatchObject({
        damage: sum(hits.map(({ damage }) => damage)),
        hitRate: hits.length / (hits.length + misses.length),
        criticalRate: hits.filter(({ critical }) => critical).length / hits.length,
      });
      expect(sum(summed[side].moves.map(({ uses }) => uses))).toBe(hits.length + misses.length);
    }
    expect(summed.progress.filter(({ kind }) => kind === "level-up").map(({ text }) => text)).toEqual(
      dataOf("LevelGained").map(({ level }) => `Reached level ${level}`),
    );
    expect(await outputOf(stats, file)).toContain(`${summed.record.won} won, ${summed.record.lost} lost`);
  });

  it("has no rates before the first battle", async () => {
    const file = await botLog("pokemon", 2);
    expect((await jsonOf(stats, file)).player).toMatchObject({ hitRate: null, criticalRate: null });
    expect(await outputOf(stats, file)).toMatch(/^"ash" .*\nNo battles yet.\n$/);
  });
});

describe("diff", () => {
  async function diffOf(first, second) {
    const folder = scratchFolder({ a: first, b: second });
    const context = contextWith();
    await diff(join(folder, "a"), join(folder, "b"), context);
    return context.output;
  }

  it("ignores times and ids", async () => {
    const parts = partsOf(await botLog());
    for (const { metadata } of parts.events)
      Object.assign(metadata, { at: "2000-01-01T00:00:00.000Z", battleId: "x" });
    expect(await diffOf(await botLog(), fileOf(parts))).toContain(
      `The logs are the same: ${parts.events.length} events.`,
    );
  });

  it("names the turn in which two players answered differently, and how each ended", async () => {
    const saves = savesIn();
    const files = [];
    for (const move of ["tackle", "vine-whip"]) {
      const session = await botSave(saves, { name: move, prompts: 5, seed: "7" });
      await session.play({ type: "use-move", move });
      await letBotPlay(session, move.length * 5);
      files.push(await logText(await saves.log(session.save)));
    }
    const text = await diffOf(...files);
    expect(text).toContain("The logs part at revision 6, in turn 1 of battle 1, after 6 shared events.");
    expect(text).toContain('In MoveChosen, data.move is "tackle" against "vine-whip".');
    expect(text).toMatch(/Answer: tackle\n[\s\S]*Answer: vine.whip\n/i);
    for (const file of files) {
      const { events, summary, record } = await jsonOf(stats, file);
      expect(text).toContain(
        `Ending: ${summary}, at revision ${events - 1} (${record.won} won, ${record.lost} lost`,
      );
    }
  });

  it("says so when one log is the beginning of the other", async () => {
    const text = await diffOf(await botLog("pokemon", 2), await botLog());
    expect(text).toMatch(
      /part at revision 3, after 3 shared events[\s\S]*none: it ends before this[\s\S]*CreatureNamed/,
    );
  });

  it("parts logs of different seeds at their start", async () => {
    const text = await diffOf(await botLog("pokemon", 2), await botLog("pokemon", 2, "8"));
    expect(text).toContain('The logs part at revision 0.\nIn GameStarted, data.seed is "7" against "8".');
  });
});

describe("analyze", () => {
  it("gives every turn's chances, which with luck lead to the result", async () => {
    const file = await botLog();
    const { battles } = await jsonOf(analyze, file);
    const listed = (await jsonOf(stats, file)).battles;
    expect(battles.map(({ battle, turns }) => [battle, turns.length])).toEqual(
      listed.map(({ number, turns }) => [number, turns]),
    );
    for (const { turns, result } of battles.filter((each) => each.result !== "unfinished")) {
      for (const [index, { turn, winChance, moves, chosen, luck }] of turns.entries()) {
        expect(turn).toBe(index + 1);
        expect(winChance).toBe(Math.max(...Object.values(moves)));
        expect(moves[chosen] + luck).toBeCloseTo(turns[index + 1]?.winChance ?? Number(result === "won"), 9);
      }
    }
    expect(await jsonOf(analyze, file, { battle: 2 })).toEqual({ battles: [battles[1]] });
    await expect(outputOf(analyze, file, { battle: 99 })).rejects.toThrow("There is no battle 99");
  });

  it("marks a blunder and names the better move, in an unfinished battle too", async () => {
    const saves = savesIn();
    const session = await botSave(saves, { name: "ash", prompts: 5, seed: "7" });
    // Grass does a quarter of its damage to the Bulbasaur that this seed sends out.
    await session.play({ type: "use-move", move: "vine-whip" });
    const file = await logText(await saves.log(session.save));
    const { battles } = await jsonOf(analyze, file, { battle: 1 });
    expect(battles).toMatchObject([
      { result: "unfinished", turns: [{ chosen: "vine-whip", best: "tackle", mark: "blunder" }] },
    ]);
    expect(await outputOf(analyze, file)).toMatch(
      /Turn 1: vine.whip was a blunder \(-\d\d\.\d\)\. tackle was better\./i,
    );
  });

  it("keeps the released fields of its JSON, and gives the same verdict there as in words", async () => {
    const file = await botLog();
    const [battle] = (await jsonOf(analyze, file, { battle: 1 })).battles;
    expect(Object.keys(battle)).toEqual(["battle", "player", "opponent", "result", "turns", "verdict"]);
    expect(Object.keys(battle.turns[0]).join(" ")).toBe(
      "turn revision winChance moves chosen best mark luck luckMark blows",
    );
    const words = (await outputOf(analyze, file, { battle: 1 })).replaceAll("\n", " ");
    expect(words).toContain(`${battle.verdict.summary} ${battle.verdict.reason}`);
  });

  it("says that a battle is too large to solve", async () => {
    const parts = partsOf(await botLog());
    parts.events.find(({ type }) => type === "BattleStarted").data.opponent.stats.hp = 1e9;
    expect(await outputOf(analyze, fileOf(parts), { battle: 1 })).toContain("too large to solve");
    expect((await jsonOf(analyze, fileOf(parts))).battles[0]).toMatchObject({
      turns: [],
      unsolved: expect.stringContaining("too large"),
    });
  });

  it("gives an empty list before the first battle", async () => {
    expect(await jsonOf(analyze, await botLog("pokemon", 2))).toEqual({ battles: [] });
  });

  it.each(gameIds.filter((id) => !canAnalyse(packsOf(id).game)))(
    "says that %s has no analysis",
    async (game) => {
      await expect(outputOf(analyze, await botLog(game))).rejects.toThrow("has no battle analysis");
    },
  );
});
