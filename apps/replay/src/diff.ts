import {
  abridgedJson,
  BattleTracker,
  BLANK,
  beatsAt,
  countOf,
  firstDifference,
  formatPath,
  type GameCommand,
  type Head,
  type Line,
  type Log,
  line,
  promptAt,
  type Step,
  sameJson,
  startsCommit,
  stepsOf,
  summaryAt,
  TurnlogError,
} from "@turnlog/core";
import { catchBadLog } from "./source/bad-log.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading, STANDARD_INPUT } from "./source/source.ts";
import { exchangesFor } from "./transcript/answers.ts";

export function diff(firstName: string, secondName: string, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  if (firstName === STANDARD_INPUT && secondName === STANDARD_INPUT) {
    throw new TurnlogError("Only one of the two logs can come from standard input.");
  }
  return reading(findSource(firstName, context), (first) =>
    reading(findSource(secondName, context), async (second) => {
      const watched = async (log: Promise<Log>): Promise<Log> =>
        withProgress(await log, "Comparing", terminal);
      const one = new Walk(first.name, await watched(first.open()));
      const other = new Walk(second.name, await watched(second.open()));
      try {
        terminal.lines(await compare(one, other));
      } finally {
        await Promise.all([one.stop(), other.stop()]);
      }
    }),
  );
}

/** Times and ids do not count: only what depends on the seed, the content and the answers. */
async function compare(one: Walk, other: Walk): Promise<Line[]> {
  let [a, b] = [await one.next(), await other.next()];
  while (a && b && a.event.type === b.event.type && sameJson(a.event.data, b.event.data)) {
    [a, b] = [await one.next(), await other.next()];
  }
  const parting = (a ?? b)?.event.revision;
  if (parting === undefined) {
    const same = `The logs are the same: ${countOf(one.head.revision + 1, "event")}.`;
    return [line(same, "strong"), line(await one.ending())];
  }
  const where = `The logs part at revision ${parting}${(a ? one : other).place()}`;
  const lines = [
    line(`${where}${parting > 0 ? `, after ${countOf(parting, "shared event")}` : ""}.`, "strong"),
  ];
  if (a && b && a.event.type === b.event.type) {
    const { path, first, second } = firstDifference(a.event.data, b.event.data);
    const values = `${abridgedJson(first)} against ${abridgedJson(second)}`;
    lines.push(line(`In ${a.event.type}, ${formatPath(["data", ...path])} is ${values}.`));
  }
  return [...lines, ...(await sideOf(one, a)), ...(await sideOf(other, b))];
}

async function sideOf(walk: Walk, step: Step | undefined): Promise<Line[]> {
  const answer = step && walk.answer();
  const event = step ? `${step.event.type} ${abridgedJson(step.event.data)}` : "none: it ends before this";
  return [
    BLANK,
    line(walk.name, "strong"),
    ...(answer === undefined ? [] : [line(`  Answer: ${answer}`)]),
    line(`  Event:  ${event}`),
    line(`  ${await walk.ending()}`),
  ];
}

/** One log, an event at a time. */
class Walk {
  readonly name: string;
  head: Head;
  readonly #pages: AsyncGenerator<Step[]>;
  readonly #tracker = new BattleTracker();
  readonly #record = { won: 0, lost: 0, draw: 0 };
  #page: Iterator<Step, undefined> = [].values();
  #commit: { readonly before: Head; readonly command: GameCommand } | undefined;

  constructor(name: string, log: Log) {
    this.name = name;
    this.head = log.start;
    this.#pages = stepsOf(log);
  }

  async next(): Promise<Step | undefined> {
    for (;;) {
      const step = this.#page.next().value;
      if (step) return this.#follow(step);
      const page = await this.#pages.next();
      if (page.done) return undefined;
      this.#page = page.value.values();
    }
  }

  async stop(): Promise<void> {
    await this.#pages.return(undefined);
  }

  /** Such as ", in turn 2 of battle 3". */
  place(): string {
    const battle = this.#tracker.latest;
    if (battle === undefined) return "";
    if ((battle.to ?? this.head.revision) < this.head.revision) return `, after battle ${battle.number}`;
    return `, in ${battle.turns > 0 ? `turn ${battle.turns} of ` : ""}battle ${battle.number}`;
  }

  /** What the player answered to bring the last event about. */
  answer(): string | undefined {
    if (this.#commit === undefined) return undefined;
    const { before, command } = this.#commit;
    const exchanges = catchBadLog(before.revision, () => exchangesFor(promptAt(before), command));
    return exchanges.map(({ answer }) => answer).join(", ") || abridgedJson(command);
  }

  /** Reads the rest of the log. */
  async ending(): Promise<string> {
    while (await this.next());
    const { revision } = this.head;
    const { won, lost, draw } = this.#record;
    const summary = catchBadLog(revision, () => summaryAt(this.head));
    return `Ending: ${summary}, at revision ${revision} (${won} won, ${lost} lost, ${draw} drawn)`;
  }

  #follow(step: Step): Step {
    const { before, event, after } = step;
    const { command } = event.metadata;
    if (startsCommit(event)) this.#commit = command && { before, command };
    this.#tracker.follow(
      event,
      catchBadLog(event.revision, () => beatsAt(before, event)),
    );
    const battle = this.#tracker.latest;
    if (battle?.to === event.revision && battle.result !== "unfinished") this.#record[battle.result]++;
    this.head = after;
    return step;
  }
}
