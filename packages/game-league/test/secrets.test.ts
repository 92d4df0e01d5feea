import { diceFor, otherSide } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { rulebookOf } from "../../battle/src/compile/rulebook.ts";
import { activeOf, newCreature, SHOWN_ABILITY, SHOWN_ITEM } from "../../battle/src/state/state.ts";
import { memberOf } from "../../battle/src/teams/member.ts";
import { seatView } from "../../battle/src/views/view.ts";
import { randomBattle, randomBuild, SEATS } from "./random-content.ts";

const { content } = packsOf("league").pinned;
const rules = rulebookOf(content);
const STEPS = 30;

/** The same battle as far as `seat` can tell, with every secret of the other side drawn again. */
function withOtherSecrets(battle, seat, random) {
  const side = battle[otherSide(seat)];
  const places = shuffled([...side.team.keys()], random);
  const twins = side.team.map((creature, index) =>
    side.seen.includes(index)
      ? twinOf(creature, random)
      : { creature: newCreature(memberOf(randomBuild(content, random, "Stranger"), rules)), slots: [] },
  );
  const { creature: out, slots } = twins[side.active];
  const rerolled = (conditions, isOwn) => conditions.map((each) => withOtherDice(each, isOwn, random));
  const choice = random.pick([null, ...out.member.build.moves, ...places]);
  // In the middle of a turn it is plain whether the other side has yet to move, though not with what.
  const isMidTurn = SEATS.some((each) => battle[each].stint.isLeaving) && !battle.turnIsOver;
  const chosen = isMidTurn
    ? typeof side.chosen === "string"
      ? out.member.build.moves[0]
      : side.chosen
    : choice;
  const own = battle[seat];
  return {
    ...battle,
    [seat]: {
      ...own,
      team: own.team.map((each) => ({
        ...each,
        status: each.status && withOtherDice(each.status, true, random),
      })),
      stint: { ...own.stint, conditions: rerolled(own.stint.conditions, true) },
    },
    [otherSide(seat)]: {
      ...side,
      team: places.map((index) => twins[index].creature),
      active: places.indexOf(side.active),
      seen: side.seen.map((index) => places.indexOf(index)),
      stint: {
        ...side.stint,
        conditions: rerolled(side.stint.conditions, false).filter(
          ({ id }) => !rules.condition(id).data.traits?.includes("secret"),
        ),
        movesUsed: moved(side.stint.movesUsed, slots),
        hitFor: random.int(0, 99),
      },
      conditions: rerolled(side.conditions, false),
      chosen,
      request: chosen === null ? "action" : null,
      limits: random.pick([null, { moves: [], canSwitch: false }]),
    },
  };
}

/** `slots` says where each of the twin's moves was in the original. */
function twinOf(creature, random) {
  const { member, shown, status } = creature;
  const { name, species, level, gender, moves, ability } = member.build;
  const other = randomBuild(content, random);
  const slots = shuffled([...moves.keys()], random);
  const first = random.int(0, content.moves.length - 8);
  const spare = content.moves.slice(first, first + 8).flatMap(({ id }) => (moves.includes(id) ? [] : id));
  const isShown = (slot) => shown & (1 << slot);
  const build = {
    ...other,
    name,
    species,
    level,
    gender,
    moves: slots.map((slot) => (isShown(slot) ? moves[slot] : spare[slot])),
    ability: shown & SHOWN_ABILITY ? ability : other.ability,
  };
  let twin = memberOf(build, rules);
  const looksAlike = (maxHp) =>
    Array.from({ length: maxHp + 1 }, (_, hp) => hp).filter(
      (hp) => hundredths(hp, maxHp) === hundredths(creature.hp, member.stats.hp),
    );
  if (looksAlike(twin.stats.hp).length === 0)
    twin = { ...twin, stats: { ...twin.stats, hp: member.stats.hp } };
  return {
    slots,
    creature: {
      ...creature,
      member: twin,
      hp: random.pick(looksAlike(twin.stats.hp)),
      status: status && withOtherDice(status, false, random),
      pp: slots.map((slot, place) => (isShown(slot) ? creature.pp[slot] : twin.pp[place])),
      item: shown & SHOWN_ITEM ? creature.item : other.item,
      shown: (shown & ~0b1111) | moved(shown, slots),
    },
  };
}

/** Nobody sees what was rolled from a range, and only its owner sees how much a condition holds. */
function withOtherDice(state, isOwn, random) {
  const { count, turns, count_from } = rules.condition(state.id).data;
  return {
    ...state,
    count: count?.includes("-") || (count_from && !isOwn) ? random.int(1, 99) : state.count,
    until: turns?.includes("-") ? state.until + random.int(0, 3) : state.until,
  };
}

const hundredths = (hp, maxHp) => (hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp)));
const moved = (bits, slots) => slots.reduce((sum, slot, place) => sum | (((bits >> slot) & 1) << place), 0);

function shuffled(items, random) {
  const keyed = items.map((item) => [random.int(0, 1e6), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

function keepsSecrets(view) {
  return fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const random = diceFor(`secrets ${seed}`).rules(0);
    for (const { battle } of randomBattle(rules, seed, STEPS)) {
      const seat = random.pick(SEATS);
      // As text, since even the order of keys could tell something.
      const seen = (state) => JSON.stringify(view(state, seat, rules));
      expect(seen(withOtherSecrets(battle, seat, random))).toBe(seen(battle));
    }
  });
}

it("gives a seat the same view when only the other side's secrets change", () => {
  fc.assert(keepsSecrets(seatView));
});

it.each([
  ["the bench", (side) => side.team.map(({ member }) => member.build.species).sort()],
  ["the order of the team", (side) => side.active],
  ["the moves", (side) => activeOf(side).member.build.moves.toSorted()],
  ["the item", (side) => activeOf(side).item],
  ["the ability", (side) => activeOf(side).member.build.ability],
  ["the EVs", (side) => activeOf(side).member.build.evs],
  ["the exact HP", (side) => activeOf(side).hp],
  ["the pending choice", (side) => side.chosen],
  [
    "the rolled counts",
    (side) => [activeOf(side).status, ...side.stint.conditions].map((each) => each?.count),
  ],
])("would notice a view that gave away %s", (_, secretOf) => {
  const leaky = (battle, seat) => [seatView(battle, seat, rules), secretOf(battle[otherSide(seat)])];
  expect(fc.check(keepsSecrets(leaky), { numRuns: 200 }).errorInstance?.name).toBe("AssertionError");
});
