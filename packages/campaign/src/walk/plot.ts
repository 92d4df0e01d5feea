/**
 * The part of a story on which winning depends. Side quests and small talk fall away here, which is most of what keeps
 * a walk quick.
 */
import { perContent } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { MAX_COUNTER, MAX_STACK } from "../content/tests.ts";
import { actionsOf } from "./actions.ts";
import {
  type Action,
  all,
  type Bounded,
  boundsIn,
  everyOp,
  type Fact,
  type Facts,
  not,
  type Op,
  type Routine,
  set,
} from "./model.ts";

export type ActionsByFact = ReadonlyMap<Fact, ReadonlySet<Action>>;

export interface Plot {
  readonly actions: readonly Action[];
  /** For each of its facts, a value past which no test can tell the difference. */
  readonly caps: Facts;
  readonly raisers: ActionsByFact;
  readonly lowerers: ActionsByFact;
  readonly readers: ActionsByFact;
  /** The readers to which a rise of the fact may do more than open the way. */
  readonly watchers: ActionsByFact;
}

type Write = Extract<Op, { kind: "set" | "add" }>;

export const plotOf: (content: Content) => Plot = perContent((content: Content) => {
  const whole = actionsOf(content).map(withoutEpilogue);
  const factsWrittenBy = (ops: readonly Op[] = []): Fact[] => writesIn(ops).map(({ fact }) => fact);
  const writers = indexed(whole, ({ ops }) => factsWrittenBy(ops));
  const hindered = indexed(whole, ({ arrival }) => factsWrittenBy(arrival?.ops));
  const facts = new Set<Fact>(["won"]);
  const pending = new Set(writers.get("won"));
  const kept = new Map<Action, Action>();
  for (const action of pending) {
    pending.delete(action);
    const cut = cutDown(action, facts);
    kept.set(action, cut);
    for (const { fact } of readsOf(cut)) {
      if (facts.has(fact)) continue;
      facts.add(fact);
      for (const writer of writers.get(fact) ?? []) pending.add(writer);
      for (const other of hindered.get(fact) ?? []) if (kept.has(other)) pending.add(other);
    }
  }
  const actions = whole.flatMap((action) => kept.get(action) ?? []);
  const caps = capsOf(actions);
  const writing = (test: (write: Write) => boolean): ActionsByFact =>
    indexed(actions, ({ ops }) => writesIn(ops).flatMap((write) => (test(write) ? write.fact : [])));
  return {
    actions,
    caps,
    raisers: writing((write) => (write.kind === "add" ? write.by : write.to) > 0),
    lowerers: writing((write) =>
      write.kind === "add" ? write.by < 0 : write.to < (caps.get(write.fact) ?? 0),
    ),
    readers: indexed(actions, (action) => readsOf(action).map(({ fact }) => fact)),
    watchers: indexed(actions, (action) => watchedBy(action).map(({ fact }) => fact)),
  };
});

/** A victory's scene that stops only at an `end` decides which ending it is, and never whether the game is won. */
function withoutEpilogue(action: Action): Action {
  if (action.command.type !== "claim-victory") return action;
  const ops = everyOp(action.ops);
  const stops = ops.filter(({ kind }) => kind === "stop");
  // Each `end` is a win and a stop, and there is one more win after the scene.
  const wins = ops.filter((op) => op.kind === "set" && op.fact === "won");
  return stops.length < wins.length ? { ...action, ops: [set("won")] } : action;
}

function indexed(actions: readonly Action[], factsOf: (action: Action) => Fact[]): ActionsByFact {
  const index = new Map<Fact, Set<Action>>();
  for (const action of actions)
    for (const fact of factsOf(action)) index.set(fact, (index.get(fact) ?? new Set<Action>()).add(action));
  return index;
}

function writesIn(ops: readonly Op[]): Write[] {
  return everyOp(ops).filter((op) => op.kind === "set" || op.kind === "add");
}

function testsIn({ ops, arrival }: Action): Bounded[] {
  return everyOp([...ops, ...(arrival?.ops ?? [])]).flatMap((op) =>
    op.kind === "if" ? boundsIn(op.condition) : [],
  );
}

function readsOf(action: Action): Bounded[] {
  return [...boundsIn(action.enabled), ...testsIn(action)];
}

function watchedBy(action: Action): Bounded[] {
  const closing = boundsIn(action.enabled).filter(
    ({ isNegated, most }) => isNegated || Number.isFinite(most),
  );
  return [...closing, ...testsIn(action)];
}

/** What can be taken away needs room for all that is taken and all that is given, beside what is tested. */
function capsOf(actions: readonly Action[]): Facts {
  const caps = new Map<Fact, number>([["won", 1]]);
  for (const { fact, least, most } of actions.flatMap(readsOf))
    caps.set(fact, Math.max(caps.get(fact) ?? 0, least, Number.isFinite(most) ? most + 1 : 0));
  const writes = [...new Set(actions.flatMap(({ ops }) => writesIn(ops)))];
  const spent = new Set(writes.flatMap((write) => (write.kind === "add" && write.by < 0 ? write.fact : [])));
  for (const write of writes.filter(({ fact }) => spent.has(fact))) {
    const room = write.kind === "set" ? write.to : Math.abs(write.by) % MAX_STACK;
    caps.set(write.fact, Math.min(MAX_COUNTER, (caps.get(write.fact) ?? 0) + room));
  }
  return caps;
}

/** A test that all of an action hangs on becomes part of what enables it. */
function cutDown(action: Action, facts: ReadonlySet<Fact>): Action {
  let { enabled } = action;
  let ops = only((fact) => facts.has(fact), action.ops);
  for (
    let [op] = ops;
    op?.kind === "if" && ops.length === 1 && op.then.length * op.else.length === 0;
    [op] = ops
  ) {
    enabled = all(enabled, op.then.length > 0 ? op.condition : not(op.condition));
    ops = [...op.then, ...op.else];
  }
  const arrival = only((fact) => fact === "away" || facts.has(fact), action.arrival?.ops ?? []);
  return { ...action, enabled, ops, arrival: arrival.length > 0 ? { ops: arrival } : undefined };
}

/** The ops that have a bearing on these facts. */
export function only(isKept: (fact: Fact) => boolean, whole: readonly Op[]): Op[] {
  const routines = { followed: new Map<Routine, Routine>(), last: new Map<Routine, Routine>() };
  const unfinished = new Set<Routine>();

  // To stop matters only if something that is kept would have followed.
  const ofList = (ops: readonly Op[], isFollowed: boolean): Op[] => {
    const kept: Op[] = [];
    for (const op of ops.toReversed()) kept.push(...ofOp(op, isFollowed || kept.length > 0));
    return kept.reverse();
  };

  const ofOp = (op: Op, isFollowed: boolean): Op[] => {
    switch (op.kind) {
      case "mark":
        return [];
      case "stop":
        return isFollowed ? [op] : [];
      case "set":
      case "add":
        return isKept(op.fact) ? [op] : [];
      case "if": {
        const cut = { ...op, then: ofList(op.then, isFollowed), else: ofList(op.else, isFollowed) };
        return cut.then.length + cut.else.length > 0 ? [cut] : [];
      }
      case "fork": {
        const options = op.options.map((option) => ({ ...option, ops: ofList(option.ops, isFollowed) }));
        return options.length === 0 || options.some(({ ops }) => bears(ops)) ? [{ ...op, options }] : [];
      }
      case "call": {
        const routine = ofRoutine(op.routine, isFollowed);
        return unfinished.has(routine) || routine.ops.length > 0 ? [{ ...op, routine }] : [];
      }
    }
  };

  const ofRoutine = (routine: Routine, isFollowed: boolean): Routine => {
    const known = routines[isFollowed ? "followed" : "last"];
    const cut = known.get(routine) ?? { ops: [] };
    if (known.has(routine)) return cut;
    known.set(routine, cut);
    unfinished.add(cut);
    cut.ops = ofList(routine.ops, isFollowed);
    unfinished.delete(cut);
    return cut;
  };

  return ofList(whole, false);
}

/** An answer that is only at times on offer, and does nothing, is no reason to keep its question. */
function bears(ops: readonly Op[]): boolean {
  return ops.some((op) =>
    op.kind === "if" ? bears(op.then) || bears(op.else) : op.kind !== "fork" || op.options.length > 0,
  );
}
