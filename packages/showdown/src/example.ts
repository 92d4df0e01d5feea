/** A battle written out in full, which no seed and no new entry can change. */

import type { Build, Team } from "@turnlog/battle";
import type { Side } from "@turnlog/core";
import { eachStat } from "@turnlog/formulas";
import type { Scenario } from "./scenarios.ts";

/** A move's id with any target and gimmick, the number of the creature to switch to, or nothing while the other side sends one in. */
type Choice = string | number | null;
/** With two a side, one for each position. */
type Choices = Choice | readonly Choice[];

export interface Example {
  /** Each creature is a Mew unless it says otherwise, and knows the moves that its side uses. The player's are faster. */
  readonly player: readonly Partial<Build>[];
  readonly opponent: readonly Partial<Build>[];
  readonly turns: readonly (readonly [player: Choices, opponent: Choices])[];
  /** Where every die lands. */
  readonly fraction?: number;
  readonly format?: Scenario["format"];
}

export function scenarioOf(seed: string, { turns, fraction = 0.5, format, ...teams }: Example): Scenario {
  const team = (seat: Side, column: 0 | 1, level: number): Team =>
    teams[seat].map((build) => ({
      name: "mew",
      species: "mew",
      level,
      gender: null,
      nature: "serious",
      ivs: eachStat(() => 31),
      evs: eachStat(() => 0),
      friendship: 255,
      ability: null,
      item: null,
      moves: [
        ...new Set(
          turns
            .flatMap((turn) => turn[column])
            .flatMap((choice) => (typeof choice === "string" ? choice.split(" ", 1) : [])),
        ),
      ],
      ...build,
    }));
  const word = (choice: Choice): string | undefined =>
    choice === null ? undefined : `${typeof choice === "number" ? "switch" : "move"} ${choice}`;
  return {
    seed,
    teams: { player: team("player", 0, 100), opponent: team("opponent", 1, 90) },
    format,
    favourites: [],
    steps: turns.length,
    script: turns.map(([player, opponent]) => ({
      chosen: { player: [player].flat().map(word), opponent: [opponent].flat().map(word) },
      fraction,
    })),
  };
}
