import { diceFor, otherSide } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { rulebookOf } from "../../battle/src/compile/rulebook.ts";
import { newCreature } from "../../battle/src/state/drafts.ts";
import { creatureAt, isPaused, SHOWN_ABILITY, SHOWN_ITEM } from "../../battle/src/state/state.ts";
import { memberOf } from "../../battle/src/teams/member.ts";
import { seatView } from "../../battle/src/views/view.ts";
import { randomBattle, randomBuild, SEATS } from "./random-content.ts";

const { content } = packsOf("league").pinned;
const rules = rulebookOf(content);
const STEPS = 30;
const DOUBLES = { id: "doubles", actives: 2, gimmicks: ["terastallize"] };

/** The same battle as far as `seat` can tell, with every secret of the other side drawn again. */
function withOtherSecrets(battle, seat, random) {
  const side = battle[otherSide(seat)];
  const places = shuffled([...side.team.keys()], random);
  const twins = side.team.map((creature, index) =>
    side.seen.includes(index)
      ? twinOf(creature, random)
      : { creature: newCreature(memberOf(randomBuild(content, random, "Stranger"), rules)), slots: [] },
  );
  const rerolled = (conditions, isOwn) => conditions.map((each) => withOtherDice(each, isOwn, random));
  // In the middle of a turn it is plain whether the other side has yet to move, though not with what.
  const isMidTurn = SEATS.some((each) => isPaused(battle[each])) && !battle.turnIsOver;
  const twinActive = (active) => {
    const { creature: out, slots } = twins[active.index];
    const { moves } = out.member.build;
    const kept = typeof active.chosen === "string" ? moves[0] : active.chosen;
    const chosen = isMidTurn ? kept : random.pick([null, ...moves, ...places]);
    return {
      ...active,
      index: places.indexOf(active.index),
      conditions: rerolled(active.conditions, false).filter(
        ({ id }) => !rules.condition(id).data.traits?.includes("secret"),
      ),
      movesUsed: moved(active.movesUsed, slots),
      hitFor: random.int(0, 99),
      chosen,
      target: random.int(-2, 2),
      gimmick: random.pick([null, "terastallize"]),
      request: chosen === null ? "action" : null,
      limits: random.pick([null, { moves: [], canSwitch: false }]),
    };
  };
  const own = battle[seat];
  return {
    ...battle,
    [seat]: {
      ...own,
      team: own.team.map((each) => ({
        ...each,
        status: each.status && withOtherDice(each.status, true, random),
      })),
      actives: own.actives.map((active) => ({ ...active, conditions: rerolled(active.conditions, true) })),
    },
    [otherSide(seat)]: {
      ...side,
      team: places.map((index) => twins[index].creature),
      order: shuffled(places, random),
      seen: side.seen.map((index) => places.indexOf(index)),
      actives: side.actives.map(twinActive),
      conditions: rerolled(side.conditions, false),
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
    teraType: random.pick(content.types).id,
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
      brought: twin,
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
    for (const { battle } of randomBattle(rules, seed, STEPS, seed % 2 ? DOUBLES : undefined)) {
      // A disguise has a test of its own, and a borrowed shape has no twin.
      if (SEATS.some((each) => battle[each].impressions.length > 0)) break;
      if (SEATS.some((each) => battle[each].team.some(({ resting }) => resting))) break;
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
  ["the order of the team", (side) => side.actives[0].index],
  ["the moves", (side) => creatureAt(side).member.build.moves.toSorted()],
  ["the item", (side) => creatureAt(side).item],
  ["the ability", (side) => creatureAt(side).member.build.ability],
  ["the EVs", (side) => creatureAt(side).member.build.evs],
  ["the exact HP", (side) => creatureAt(side).hp],
  ["the pending choice", (side) => side.actives[0].chosen],
  [
    "the rolled counts",
    (side) => [creatureAt(side).status, ...side.actives[0].conditions].map((each) => each?.count),
  ],
])("would notice a view that gave away %s", (_, secretOf) => {
  const leaky = (battle, seat) => [seatView(battle, seat, rules), secretOf(battle[otherSide(seat)])];
  expect(fc.check(keepsSecrets(leaky), { numRuns: 200 }).errorInstance?.name).toBe("AssertionError");
});
