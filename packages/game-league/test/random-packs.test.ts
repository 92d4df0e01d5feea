import { deepStrictEqual } from "node:assert";
import { describeAbility, describeCondition, describeItem, describeMove } from "@turnlog/battle-content";
import { diceFor, schemaProblems } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { rulebookOf } from "../../battle/src/compile/rulebook.ts";
import { choicesOf } from "../../battle/src/engine/choices.ts";
import { decideChoices } from "../../battle/src/engine/decide.ts";
import { newBattle } from "../../battle/src/state/drafts.ts";
import { evolveBattle } from "../../battle/src/state/evolve.ts";
import { creatureAt } from "../../battle/src/state/state.ts";
import { forecast } from "../../battle/src/views/forecast.ts";
import { seatView, viewOf } from "../../battle/src/views/view.ts";
import { checkContent } from "../../campaign/src/check/check.ts";
import { BOTS, think } from "../src/bots/bots.ts";
import { sampleBattle } from "../src/search/sample.ts";
import { formatFor, randomBattle, randomContent, SEATS } from "./random-content.ts";

const { game } = packsOf("league");
const { validators } = game;
const STEPS = 40;
const SEARCH_BUDGET = 3;
const forAnyPack = (check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const random = diceFor(`pack ${seed}`).rules(0);
      check(frozen(randomContent(random)), seed, random);
    }),
  );

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

it("checks and describes any pack that fits the schema", () => {
  forAnyPack((content) => {
    expect(schemaProblems(validators.content, content)).toEqual([]);
    const texts = [
      ...checkContent(content).map(({ message }) => message),
      ...content.moves.map((move) => describeMove(move, content)),
      ...content.conditions.map((condition) => describeCondition(condition, content)),
      ...content.abilities.map((ability) => describeAbility(ability, content)),
      ...content.items.map((item) => describeItem(item, content)),
    ];
    expect(
      texts.filter((text) => !/[.?]$/.test(text) || /undefined|NaN|\{(it|its|changes)\}/.test(text)),
    ).toEqual([]);
  });
});

it("plays any pack, with valid events whose fold is the battle, and changes no earlier state", () => {
  forAnyPack((content, seed) => {
    for (const { before, events, battle } of randomBattle(
      rulebookOf(content),
      seed,
      STEPS,
      formatFor(seed),
    )) {
      for (const { type, data } of events) {
        const problems = schemaProblems(validators.events.get(type), data);
        if (problems.length > 0) expect.fail(`${type} ${JSON.stringify(data)}: ${problems[0].message}`);
      }
      const [start, rest] = before ? [before, events] : [newBattle(events[0].data), events.slice(1)];
      const folded = rest.reduce(evolveBattle, start);
      deepStrictEqual(folded, frozen(battle));
    }
  });
});

it("gives views, samples, forecasts and legal choices of bots with any pack", () => {
  forAnyPack((content, seed, random) => {
    const rules = rulebookOf(content);
    for (const { battle } of randomBattle(rules, seed, STEPS, formatFor(seed))) {
      viewOf(frozen(battle), "everything", rules);
      const seat = random.pick(SEATS);
      const view = frozen(seatView(battle, seat, rules));
      if (view.choices.length === 0) continue;
      for (const bot of BOTS.filter((name) => name !== "search" || random.chance(1, 8)))
        expect(view.choices).toContain(finished(think(bot, view, rules, random, SEARCH_BUDGET)));
      const { accuracy, damage } = forecast(
        battle,
        seat,
        random.pick(creatureAt(battle[seat]).member.build.moves),
        rules,
      );
      expect(accuracy * damage).toBeGreaterThanOrEqual(0);

      const sample = sampleBattle(view, rules, random);
      expect(choicesOf(sample, seat, rules)).toEqual(view.choices);
      const chosen = Object.fromEntries(SEATS.map((each) => [each, choicesOf(sample, each, rules)[0]]));
      decideChoices(frozen(sample), chosen, rules, random);
    }
  });
});

it("tells and shows a battle with any pack", () => {
  forAnyPack((content, seed) => {
    let state = { phase: "exhibition-arranged", bot: "random" };
    for (const { events } of randomBattle(rulebookOf(content), seed, STEPS / 4, formatFor(seed))) {
      const shown = events.flatMap((event) => {
        const before = state;
        state = game.evolve(before, event);
        return [
          game.narrate(before, event, content),
          game.beats(before, event, content),
          game.scene(state, content),
        ];
      });
      shown.push(game.prompt(state, content), game.scene(state, content));
      expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN|Infinity/);
    }
  });
});

function finished(thinking) {
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
  }
}
