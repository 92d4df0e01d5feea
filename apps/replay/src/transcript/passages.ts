import {
  BattleTracker,
  beatsAt,
  countOf,
  type Head,
  type Log,
  type Step,
  startsAnswer,
  stepsOf,
  TurnlogError,
} from "@turnlog/core";
import { catchBadLog } from "../source/bad-log.ts";

/** A log whose commands were stripped is one endless commit, which must not be held whole. */
const MOST_STEPS = 5000;

/** What the player read after one answer: its commits, or the part of them that belongs to one battle. */
export interface Passage {
  readonly steps: Step[];
  readonly before: Head;
  after: Head;
  /** A battle lasts to the end of the commit that ends it, so that it includes its rewards. */
  readonly battle: number | undefined;
}

/** The log's passages, or only those of one battle. Whatever is whole comes before any error. */
export async function* passagesOf(log: Log, only?: number): AsyncGenerator<Passage> {
  const tracker = new BattleTracker();
  const wanted = ({ battle }: Passage): boolean => only === undefined || battle === only;
  let open: Passage | undefined;
  try {
    for await (const steps of stepsOf(log)) {
      for (const step of steps) {
        const { before, event, after } = step;
        const underWay = tracker.latest?.result === "unfinished" ? tracker.latest.number : undefined;
        const started = tracker.follow(
          event,
          catchBadLog(event.revision, () => beatsAt(before, event)),
        );
        if (open && !started && !startsAnswer(before.game, event) && open.steps.length < MOST_STEPS) {
          open.steps.push(step);
          open.after = after;
          continue;
        }
        const closed = open;
        open = { steps: [step], before, after, battle: started?.number ?? underWay };
        if (closed === undefined || !wanted(closed)) continue;
        yield closed;
        if (!wanted(open)) return;
      }
    }
  } catch (error) {
    if (open && wanted(open)) yield open;
    throw error;
  }
  if (open && wanted(open)) yield open;
  else if (only !== undefined) throw noSuchBattle(log, only, tracker.latest?.number ?? 0);
}

function noSuchBattle({ save }: Log, wanted: number, battles: number): TurnlogError {
  return new TurnlogError(`There is no battle ${wanted}: "${save}" has ${countOf(battles, "battle")}.`, {
    nextStep: battles > 0 ? "`turnlog replay stats SOURCE` lists them." : undefined,
  });
}
