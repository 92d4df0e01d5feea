/** A story's tests as conditions on facts. */
import { type Path, toId, toLooseId } from "@turnlog/core";
import { MAX_COUNTER, type Test } from "../content/tests.ts";
import type { Gate } from "../world/region.ts";
import { boundsOf } from "../world/tests.ts";
import { all, any, atLeast, type Fact, not, type Precondition } from "./model.ts";

export function flagFact(name: string): Fact {
  return `flag ${toId(name)}`;
}

export function badgeFact(name: string): Fact {
  return `badge ${toLooseId(name)}`;
}

/** `owner` is the path of whatever has these tests as its `if`. */
export function conditionOf(tests: readonly Test[] | undefined, owner: Path): Precondition {
  return tests ? any(...tests.map((test) => ofTest(test, owner))) : all();
}

function ofTest(test: Test, owner: Path): Precondition {
  const { flag = [], counter = [], has = [], badge = [], beaten = [], visited = [] } = test;
  const { money, badges, starter, party, seen, caught, dex } = test;
  return all(
    ...flag.map((name) => atLeast(flagFact(name))),
    ...counter.map((each): Precondition => {
      const { least, most } = boundsOf(each);
      const upTo = most < MAX_COUNTER ? most : Number.POSITIVE_INFINITY;
      return { kind: "bounds", fact: flagFact(each.name), least, most: upTo };
    }),
    ...has.map(({ item, count }) => atLeast(`item ${item}`, count)),
    ...badge.map((name) => atLeast(badgeFact(name))),
    ...beaten.map((id) => atLeast(`beaten ${id}`)),
    ...visited.map((id) => atLeast(`visited ${id}`)),
    ...(badges ? [atLeast("badges", badges)] : []),
    ...(starter === undefined ? [] : [atLeast(`starter ${starter}`)]),
    ...(test.not ? [not(conditionOf(test.not, owner))] : []),
    ...(money ? [{ kind: "money", least: money } as const] : []),
    ...((party ?? seen ?? caught ?? dex) ? [{ kind: "doubt", path: [...owner, "if"] } as const] : []),
  );
}

export function conditionOfGate(gate: Gate, path: Path): Precondition {
  const { badge = [], item, trainer } = gate;
  return all(
    ...badge.map((name) => atLeast(badgeFact(name))),
    ...(item === undefined ? [] : [atLeast(`had ${item}`)]),
    ...(trainer === undefined ? [] : [atLeast(`beaten ${trainer}`)]),
    conditionOf(gate.if, path),
  );
}
