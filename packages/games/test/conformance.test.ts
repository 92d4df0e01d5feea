/** What the engine and the apps rely on. Every game in the list is held to all of it, under each of its rules. */
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  advance,
  answerAt,
  beatsAt,
  botCommandAt,
  commandProblem,
  contentErrors,
  decideAt,
  eventProblem,
  finish,
  isRefusal,
  narrateAt,
  readAnswer,
  sceneAt,
  summaryAt,
  verifyLog,
} from "@turnlog/core";
import { assertVerifies, factsOf, letBotPlay, packsOf, savesIn, scratchFolder } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import * as knight from "../../game-knight/test/situations.ts";
import * as league from "../../game-league/test/situations.ts";
import * as pokemon from "../../game-pokemon/test/situations.ts";
import * as swingy from "../../game-swingy/test/situations.ts";
import { packAsJson } from "../../packs/src/index.ts";
import { openStore } from "../../store/src/node/index.ts";
import { games } from "../src/index.ts";
import {
  commandsAt,
  knownBotCommandAt,
  knownPromptAt,
  menusOf,
  releasedSteps,
  samples,
  shuffled,
  walk,
} from "./walk.ts";

const SITUATIONS = { knight, league, pokemon, swingy };

describe.each(games)("$id, rules $rules", async (game) => {
  const { pinned } = packsOf(game);
  const walks = [
    walk(game, "a", game.host ? 160 : 400, 0),
    walk(game, "b", 150, 2),
    walk(game, "c", 150, 5),
    walk(game, "d", 100, 10),
  ];
  const hosted = walks.flatMap((each) => each.hosted);
  // A log that was cut short may end where the host is due, and must still be playable from there.
  const interrupted = samples(hosted, ({ command }) => command.type).map(({ head }) => head);
  const heads = [...walks.flatMap((each) => each.heads), ...interrupted];
  const steps = walks.flatMap((each) => each.steps);
  const released = await releasedSteps(game);

  it("has a classic pack that passes its own checks, and that a new save can adopt", () => {
    expect(contentErrors(game, pinned.content)).toEqual([]);
    expect(game.checkContent(pinned.content)).toEqual([]);
    expect(game.canAdopt(game.initial, pinned.content)).toBe("now");
  });

  it("gives the same events for the same seed and answers, and others for another seed", () => {
    const events = (seed) => walk(game, seed, 80, 2).steps.map(({ event }) => event);
    expect(events("one")).toEqual(events("one"));
    expect(events("one")).not.toEqual(events("two"));
  });

  it("plays on the same when it is resumed from the store after every answer, and verifies", async () => {
    const saves = savesIn();
    const start = async (name) => (await saves.start({ name, seed: "resume", ...packsOf(game) })).session;
    const unbroken = await start("unbroken");
    await letBotPlay(unbroken, 60);
    const { save } = await start("broken");
    for (let answer = 0; answer < 60; answer++) await letBotPlay(await saves.resume(save), 1);

    const facts = await factsOf(await saves.log(save));
    expect(facts.length).toBeGreaterThan(60);
    expect(facts).toEqual(await factsOf(await saves.log(unbroken.save)));
    expect(await verifyLog(await saves.log(save))).toMatchObject({ ok: true });
  });

  it("verifies from a real store, whatever the order in which a pack lists its keys and entries", async () => {
    const packs = packsOf(game, JSON.stringify(shuffled(JSON.parse(packAsJson(packsOf(game))), "pack")));
    const path = join(scratchFolder(), "store.db");
    const [playing, reading] = [savesIn(await openStore(path)), savesIn(await openStore(path))];
    const { session } = await playing.start({ name: "shuffled", seed: "shuffled", ...packs });
    await letBotPlay(session, 40);
    const log = await reading.log(await reading.catalogue.get("shuffled"));
    expect(JSON.stringify(log.start.pinned.content) === JSON.stringify(packs.pinned.content)).toBe(true);
    expect(log.start.pinned.hash).toBe(packs.pinned.hash);
    await assertVerifies(log);
    await Promise.all([playing.store.close(), reading.store.close()]);
  });

  // Released versions played with maps in the author's order, which their logs do not keep.
  it("decides the same whatever the order of its content's keys", () => {
    const others = new Map();
    for (const { before: head, event } of released) {
      const { command } = event.metadata;
      const { hash, content } = head.pinned;
      if (!others.has(hash)) others.set(hash, { hash, content: shuffled(content, hash) });
      if (command)
        expect(decideAt({ ...head, pinned: others.get(hash) }, command)).toEqual(decideAt(head, command));
    }
    expect(others.size).toBeGreaterThan(0);
  });

  it("keeps its state as plain JSON, so that a snapshot of it plays on the same", () => {
    for (const head of heads) {
      const restored = { ...head, state: JSON.parse(JSON.stringify(head.state)) };
      expect(restored.state).toEqual(head.state);
      if (knownPromptAt(head).kind === "over") continue;
      expect(decideAt(restored, botCommandAt(restored))).toEqual(decideAt(head, knownBotCommandAt(head)));
    }
  });

  it("accepts every choice that it offers, or refuses it with a reason", () => {
    for (const head of heads) {
      for (const command of commandsAt(head)) {
        expect(commandProblem(game, command)).toBeUndefined();
        const decided = decideAt(head, command);
        if (isRefusal(decided)) expect(decided.refused).toMatch(/^(?!You cannot do that now)\S.*\.$/);
        else expect(decided.length).toBeGreaterThan(0);
      }
    }
  });

  it("marks as unavailable just those listed choices that it would refuse", () => {
    for (const head of heads) {
      for (const { action, unavailable = false } of menusOf(knownPromptAt(head)).flatMap(
        ({ choices }) => choices,
      )) {
        if (action.kind === "command") expect(isRefusal(decideAt(head, action.command))).toBe(unavailable);
      }
    }
  });

  it.runIf(game.host)("keeps the host's commands from the player, who can only let the host go on", () => {
    expect(hosted).not.toEqual([]);
    for (const { head, command } of hosted) {
      expect(commandProblem(game, command)).toBeUndefined();
      expect(finish(answerAt(head, command))).toHaveProperty("refused");
      expect(commandsAt(head)).toHaveLength(1);
    }
    expect(heads.flatMap(commandsAt).filter((command) => game.host.owns(command))).toEqual([]);
  });

  it("lets every choice be picked by its number, its label and its key", () => {
    const menus = heads.flatMap((head) => menusOf(knownPromptAt(head)));
    for (const menu of samples(menus, ({ choices }) => choices.map(({ label }) => label).join())) {
      for (const [index, { label, key, action }] of menu.choices.entries()) {
        for (const answer of [String(index + 1), label.toUpperCase(), key ?? label]) {
          expect(readAnswer(menu, answer, game.reservedKeys), answer).toEqual(action);
        }
      }
    }
  });

  it("gives events that fit their schemas and can be narrated", () => {
    for (const { before, event } of steps) {
      expect(eventProblem(game, event)).toBeUndefined();
      const text = narrateAt(before, event).map((line) => line.text);
      expect(text.join(" ")).not.toMatch(/undefined|NaN|\[object|\p{Cc}/u);
    }
  });

  it("can show every state, even in the middle of a commit", () => {
    for (const { after } of steps) {
      const { figures = [], player, opponent, hero, enemy, parties = {} } = sceneAt(after);
      const members = Object.values(parties).flatMap((party) => party.members);
      const all = [...figures, ...members, player, opponent, hero, enemy];
      const gauges = all.flatMap((figure) => figure?.gauges ?? []);
      for (const [side, { members, active }] of Object.entries(parties)) {
        expect(members[active]).toEqual({ player, opponent }[side]);
      }
      expect(gauges.filter(({ value, max }) => !(value >= 0 && value <= max))).toEqual([]);
      expect(summaryAt(after)).toMatch(/^\S/);
      expect(knownPromptAt(after).status).toBeInstanceOf(Array);
    }
  });

  it("tells each battle in beats, from its start through its turns to its end, on a battle's stage", () => {
    const LETTERS = {
      "battle-started": "(",
      "turn-started": "t",
      move: "m",
      hit: "h",
      miss: "h",
      heal: "+",
      hurt: "-",
      switch: "s",
      faint: "f",
      "battle-ended": ")",
    };
    const ONE_ON_ONE = /^\((t(m[h+]*)*)*(f\+?\)|\))?$/;
    // A faint ends nothing here, and HP may change at any time, as to poison or to a blow that was delayed.
    const BETWEEN_PARTIES = /^\([-+fs]*(t[-+mhfs]*)*\)?$/;
    for (const each of walks) {
      const told = each.steps.map(({ before, event, after }) => {
        const letters = beatsAt(before, event).map(({ kind }) => LETTERS[kind] ?? "");
        if (letters.some(Boolean)) expect(sceneAt(after).kind).toBe("battle");
        return letters.join("");
      });
      const battles = told
        .join("")
        .split(/(?<=\))/)
        .filter(Boolean);
      const hasParties = each.steps.some(({ after }) => sceneAt(after).parties);
      for (const battle of battles) expect(battle).toMatch(hasParties ? BETWEEN_PARTIES : ONE_ON_ONE);
    }
    expect(
      steps.some(({ before, event }) => beatsAt(before, event).some(({ kind }) => kind === "faint")),
    ).toBe(true);
  });

  describe("in each situation", () => {
    const { situationOf, EVENTS_IN } = SITUATIONS[game.id];
    const all = [...steps, ...released];
    const canHappen = (state, { type }) => EVENTS_IN[situationOf(state)]?.includes(type);
    const describeCase = (state, { type }) => `${type} in ${situationOf(state)}`;

    it("gives only the events that can happen there", () => {
      const unlisted = all.filter(({ before, event }) => !canHappen(before.state, event));
      expect(new Set(unlisted.map(({ before, event }) => describeCase(before.state, event)))).toEqual(
        new Set(),
      );
      expect(new Set(Object.values(EVENTS_IN).flat())).toEqual(new Set(Object.keys(game.schemas.events)));
    });

    it("leaves the state as it is after any other event", () => {
      const arrivals = samples(all, ({ event, after }) => describeCase(after.state, event));
      const events = samples(all, ({ before, event }) => describeCase(before.state, event));
      const changed = [game.initial, ...arrivals.map(({ after }) => after.state)].flatMap((state) =>
        events
          .filter(
            ({ event }) => !canHappen(state, event) && !isDeepStrictEqual(game.evolve(state, event), state),
          )
          .map(({ event }) => describeCase(state, event)),
      );
      expect(new Set(changed)).toEqual(new Set());
    });
  });

  it("survives any event and any command in any state", () => {
    const states = samples(steps, ({ event }) => event.type).map(({ after }) => after);
    const events = samples(steps, ({ event }) => event.type).map(({ event }) => event);
    const commands = samples(heads.flatMap(commandsAt), ({ type }) => type);
    for (const head of [heads[0], ...states]) {
      for (const event of events) {
        expect(() => [
          narrateAt(head, event),
          beatsAt(head, event),
          sceneAt(advance(head, event, () => pinned)),
        ]).not.toThrow();
      }
      for (const command of commands) expect(() => decideAt(head, command)).not.toThrow();
    }
  });

  it("has a bot that is never refused, wherever a player leaves off", () => {
    for (const head of heads.filter((each) => knownPromptAt(each).kind !== "over")) {
      const command = knownBotCommandAt(head);
      expect(commandProblem(game, command)).toBeUndefined();
      expect(decideAt(head, command)).not.toHaveProperty("refused");
    }
  });

  it("has a bot that never gets stuck: it finishes battle after battle until the game is over", () => {
    for (const seed of ["p", "q", "r"]) {
      // A host thinks before each of its answers, and more so the further the game goes.
      const run = walk(game, seed, game.host ? 160 : 600, 0);
      const ends = run.steps
        .filter(({ before, event }) => beatsAt(before, event).some(({ kind }) => kind === "battle-ended"))
        .map(({ after }) => after.revision);
      const marks = [0, ...ends, run.heads.at(-1).revision];
      const answersIn = (from, to) => run.heads.filter(({ revision }) => revision > from && revision <= to);
      const longest = Math.max(...marks.slice(1).map((mark, index) => answersIn(marks[index], mark).length));
      expect(longest).toBeLessThan(150);
      expect(ends.length).toBeGreaterThan(knownPromptAt(run.heads.at(-1)).kind === "over" ? 0 : 2);
    }
  });
});
