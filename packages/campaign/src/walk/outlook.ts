/** All that could ever happen in a story, taken generously: nothing is ever lost, so what it leaves out never can. */
import type { Content } from "../content/content.ts";
import type { Step } from "../content/steps.ts";
import { MAX_COUNTER, type Test } from "../content/tests.ts";
import { actionsOf } from "./actions.ts";
import { conditionOf } from "./conditions.ts";
import { type Fact, type Facts, type Op, type Precondition, type Routine, when } from "./model.ts";

export interface Outlook {
  /** The highest that each can be. */
  readonly facts: Facts;
  /** The lists of steps that can be played. */
  readonly reached: ReadonlySet<readonly Step[]>;
}

export function outlookOf(content: Content): Outlook {
  const facts = new Map<Fact, number>();
  const reached = new Set<readonly Step[]>();
  const returns = new Map<Routine, boolean>();
  let hasGrown = true;

  const raise = (fact: Fact, to: number): true => {
    hasGrown ||= to > (facts.get(fact) ?? 0);
    facts.set(fact, Math.max(to, facts.get(fact) ?? 0));
    return true;
  };
  /** Whether play can go on after them. */
  const passes = (ops: readonly Op[]): boolean => ops.every(passesOne);
  const passesAny = (lists: readonly (readonly Op[])[]): boolean => lists.map(passes).includes(true);
  const passesOne = (op: Op): boolean => {
    switch (op.kind) {
      case "set":
        return raise(op.fact, op.to);
      case "add":
        return raise(op.fact, op.by > 0 ? MAX_COUNTER : 0);
      case "mark":
        return Boolean(reached.add(op.steps));
      case "stop":
        return false;
      case "fork":
        return passesAny(op.options.map(({ ops }) => ops));
      case "if": {
        const [canHold, canFail] = [canBe(true, op.condition, facts), canBe(false, op.condition, facts)];
        const passesThen = canHold && passes(op.then);
        return (canFail && passes(op.else)) || passesThen;
      }
      case "call":
        // A scene that plays itself is left out in the end, so that call returns.
        if (!returns.has(op.routine)) returns.set(op.routine, true).set(op.routine, passes(op.routine.ops));
        return returns.get(op.routine) === true;
    }
  };

  const everything = actionsOf(content).map(({ enabled, ops }) => when(enabled, ops));
  while (hasGrown) {
    hasGrown = false;
    returns.clear();
    // Both ways round, so that a chain is followed in one pass whichever way it is written.
    for (const action of [...everything, ...everything.toReversed()]) passesOne(action);
  }
  return { facts, reached };
}

export function testsCanHold(tests: readonly Test[], { facts }: Outlook): boolean {
  return canBe(true, conditionOf(tests, []), facts);
}

/** Every fact starts at 0, so it can always be too low. */
function canBe(result: boolean, condition: Precondition, facts: Facts): boolean {
  switch (condition.kind) {
    case "bounds": {
      const { fact, least, most } = condition;
      const highest = facts.get(fact) ?? 0;
      return result ? least <= Math.min(highest, most) : least > 0 || highest > most;
    }
    case "not":
      return canBe(!result, condition.of, facts);
    case "all":
      return condition.of[result ? "every" : "some"]((each) => canBe(result, each, facts));
    default:
      return true;
  }
}
