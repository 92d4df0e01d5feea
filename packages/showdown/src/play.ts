/** Plays a scenario in League, with choices and dice that follow from its seed. */

import { toID } from "@pkmn/sim";
import {
  type Active,
  type Battle,
  choicesOf,
  choosingOn,
  type Decision,
  decideChoices,
  lineupOf,
  parseMoveChoice,
  type Rulebook,
  type SideState,
  startBattle,
} from "@turnlog/battle";
import { diceFor, type Random, SIDES, type Side } from "@turnlog/core";
import { RiggedDice } from "./rigged-dice.ts";
import type { Orders, Scenario } from "./scenarios.ts";
import type { ActiveFacts, Facts, SideFacts } from "./snapshot.ts";

export interface Step extends Decision {
  /** Nothing in the first step, which starts the battle. */
  readonly chosen: Orders | undefined;
  readonly fraction: number;
}

export function* play(
  { seed, teams, format, favourites, steps, script }: Scenario,
  rules: Rulebook,
): Generator<Step> {
  const random = diceFor(seed).rules(0);
  const dice = new RiggedDice();
  dice.fraction = fractionFrom(random);
  const [player, opponent] = [
    lineupOf("player", teams.player, rules),
    lineupOf("opponent", teams.opponent, rules),
  ];
  let step: Step = {
    ...startBattle({ player, opponent, ...(format && { format }) }, rules, dice),
    chosen: undefined,
    fraction: dice.fraction,
  };
  for (let count = 0; ; count++) {
    yield step;
    const { battle } = step;
    if (count === steps || battle.result !== null) return;
    const scripted = script?.[count];
    dice.fraction = scripted?.fraction ?? fractionFrom(random);
    const draw = (seat: Side, now: Battle, position: number): string | undefined =>
      scripted ? scripted.chosen[seat][position] : choose(choicesOf(now, seat, rules), favourites, random);
    step = { ...decideStep(battle, draw, rules, dice), fraction: dice.fraction };
  }
}

/** Has every position choose, up to the point at which the battle goes on. */
export function decideStep(
  start: Battle,
  draw: (seat: Side, battle: Battle, position: number) => string | undefined,
  rules: Rulebook,
  dice: Random,
): Decision & { readonly chosen: Orders } {
  const chosen: Record<Side, (string | undefined)[]> = { player: [], opponent: [] };
  for (let battle = start; ; ) {
    const [player, opponent] = SIDES.map((seat) => {
      const position = choosingOn(battle[seat]);
      if (position >= 0) chosen[seat][position] = draw(seat, battle, position);
      return chosen[seat][position];
    });
    const decision = decideChoices(battle, { player, opponent }, rules, dice);
    if (decision.events.some(({ type }) => !type.endsWith("Chosen"))) return { ...decision, chosen };
    battle = decision.battle;
  }
}

/** Low fractions are drawn more often, since they make things happen. */
function fractionFrom(random: Random): number {
  return (random.int(0, random.chance(1, 2) ? 399 : 999) + 0.5) / 1000;
}

function choose(
  choices: readonly string[],
  favourites: readonly string[],
  random: Random,
): string | undefined {
  const moves = choices.filter((choice) => choice.startsWith("move"));
  const favoured = moves.filter((choice) => favourites.includes(parseMoveChoice(choice).move));
  const from =
    favoured.length > 0 && random.chance(1, 2)
      ? favoured
      : moves.length > 0 && random.chance(3, 4)
        ? moves
        : choices;
  // Else every side would use its gimmick at once.
  const plain = from.filter((choice) => !/ (mega|terastallize)$/.test(choice));
  return from.length > 0 ? random.pick(random.chance(2, 3) ? plain : from) : undefined;
}

export function factsOf(battle: Battle, rules: Rulebook): Facts {
  const isCompared = ({ id }: { id: string }): boolean => id === "echo" || !rules.condition(id).isQuiet;
  const sideFacts = (seat: Side): SideFacts => {
    const side = battle[seat];
    return {
      team: side.team.map(({ hp, status, item, pp }) => ({ hp, status: status?.id ?? null, item, pp })),
      actives: side.actives.map((active) => activeFactsOf(active, side, rules)),
      conditions: side.conditions
        .filter(isCompared)
        .map(
          ({ id, position }) => toID(id) + (position === 1 && rules.condition(id).isAtPosition ? "2" : ""),
        ),
      choices: choicesOf(battle, seat, rules).map((choice) => choice.replace(/^(move \S+) -?\d/, "$1")),
    };
  };
  return {
    winner: battle.result === null ? undefined : battle.result === "draw" ? null : battle.result,
    turn: battle.turn,
    field: battle.field.filter(isCompared).map(({ id }) => toID(id)),
    sides: { player: sideFacts("player"), opponent: sideFacts("opponent") },
  };
}

function activeFactsOf(active: Active, { team }: SideState, rules: Rulebook): ActiveFacts {
  const creature = team[active.index];
  const { species = "", ability = null } = creature?.member.build ?? {};
  const held = active.conditions.map(({ id }) => rules.condition(id).data);
  // Showdown leaves a roosting creature's types as they are, and works the loss out when asked.
  const lost = held.flatMap(({ removes_type: type, turns }) => (turns ? [] : (type ?? [])));
  const own = (active.types ?? rules.species(species).data.types).filter((type) => !lost.includes(type));
  return {
    index: active.index,
    species,
    ability: active.ability ?? ability,
    types: [...new Set([...own, ...held.flatMap(({ adds_type: type }) => type ?? [])])],
    tera: creature?.tera?.type ?? null,
    volatiles: held.map(({ id }) => id),
    stages: active.stages,
  };
}
