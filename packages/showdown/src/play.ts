/** Plays a scenario in League, with choices and dice that follow from its seed. */

import { toID } from "@pkmn/sim";
import {
  activeAt,
  type Battle,
  choicesOf,
  type Decision,
  decideChoices,
  lineupOf,
  type Rulebook,
  startBattle,
} from "@turnlog/battle";
import { type Chosen, diceFor, type Random, type Side } from "@turnlog/core";
import { RiggedDice } from "./rigged-dice.ts";
import type { Scenario } from "./scenarios.ts";
import type { Facts, SideFacts } from "./snapshot.ts";

export interface Step extends Decision {
  /** Nothing in the first step, which starts the battle. */
  readonly chosen: Chosen | undefined;
  readonly fraction: number;
}

/** It stops before a step with a tie in Speed. */
export function* play(
  { seed, teams, favourites, steps, script }: Scenario,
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
    ...startBattle({ player, opponent }, rules, dice),
    chosen: undefined,
    fraction: dice.fraction,
  };
  for (let count = 0; !dice.hasTied; count++) {
    yield step;
    const { battle } = step;
    if (count === steps || battle.result !== null) return;
    const draw = (seat: Side): string | undefined =>
      choose(choicesOf(battle, seat, rules), favourites, random);
    const { chosen, fraction } = script?.[count] ?? {
      chosen: { player: draw("player"), opponent: draw("opponent") },
      fraction: fractionFrom(random),
    };
    dice.fraction = fraction;
    step = { ...decideChoices(battle, chosen, rules, dice), chosen, fraction };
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
  const favoured = moves.filter((choice) => favourites.some((move) => choice === `move ${move}`));
  const from =
    favoured.length > 0 && random.chance(1, 2)
      ? favoured
      : moves.length > 0 && random.chance(3, 4)
        ? moves
        : choices;
  return from.length > 0 ? random.pick(from) : undefined;
}

export function factsOf(battle: Battle, rules: Rulebook): Facts {
  const sideFacts = (seat: Side): SideFacts => {
    const { team, conditions } = battle[seat];
    const stint = activeAt(battle[seat]);
    const active = stint.index;
    const build = team[active]?.member.build;
    return {
      team: team.map(({ hp, status, item, pp }) => ({ hp, status: status?.id ?? null, item, pp })),
      active,
      ability: stint.ability ?? build?.ability ?? null,
      types: stint.types ?? rules.species(build?.species ?? "").types.map(({ id }) => id),
      volatiles: stint.conditions.map(({ id }) => id),
      stages: stint.stages,
      conditions: conditions.map(({ id }) => toID(id)),
      choices: choicesOf(battle, seat, rules),
    };
  };
  return {
    winner: battle.result === null ? undefined : battle.result === "draw" ? null : battle.result,
    turn: battle.turn,
    field: battle.field.map(({ id }) => toID(id)),
    sides: { player: sideFacts("player"), opponent: sideFacts("opponent") },
  };
}
