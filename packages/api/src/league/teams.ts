import { checkBuild, recruiterFor, type Team, USUAL_LEVEL } from "@turnlog/battle";
import { commandProblem, diceFor, TurnlogError } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import { USUAL_BOT } from "@turnlog/game-league";
import { optionsFrom, wholeFrom, wrongType } from "../arguments.ts";
import { type LoadedLeague, seedFrom } from "./history.ts";

export function randomTeam(given: unknown, { rules }: LoadedLeague): Team {
  const { seed, level = USUAL_LEVEL } = optionsFrom(given, "randomTeam", ["seed", "level"], '{ seed: "1" }');
  return recruiterFor(rules, wholeFrom(level, '"level"', 1, MAX_LEVEL)).team(diceFor(seedFrom(seed)).bot(0));
}

/** A checked copy, since a battle must not change when its caller's objects do. */
export function teamFrom(given: unknown, what: string, { game, rules }: LoadedLeague): Team {
  if (!Array.isArray(given))
    throw wrongType(what, "a list of creatures, as parseTeam() and randomTeam() give", given);
  const problem = commandProblem(game, {
    type: "start-exhibition",
    player: { trainer: "", team: given },
    // Checking the whole team in this seat too would double the cost.
    opponent: { trainer: "", team: given.slice(0, 1) },
    bot: USUAL_BOT,
  });
  if (problem !== undefined)
    throw new TurnlogError(`${what} cannot fight: ${problem.replace("command.player.", "")}.`);
  const team: Team = given;
  return team.map((build) => {
    const refusal = checkBuild(build, rules.content);
    if (refusal) throw new TurnlogError(`${what} cannot fight. ${refusal.refused}`);
    const { name, species, level, gender, nature, ivs, evs, friendship, ability, item, moves } = build;
    return {
      name,
      species,
      level,
      gender,
      nature,
      ivs: { ...ivs },
      evs: { ...evs },
      friendship,
      ability,
      item,
      moves: [...moves],
    };
  });
}
