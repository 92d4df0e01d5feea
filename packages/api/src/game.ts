import {
  botCommandAt,
  type ChoicePrompt,
  type Prompt as EnginePrompt,
  type GameCommand,
  type Line,
  narrateAt,
  promptAt,
  readAnswer,
} from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import { textFrom } from "./arguments.ts";
import { publicEvent } from "./log.ts";
import type { Game, Prompt, Reply } from "./types.ts";
import type { WorkTracker } from "./work-tracker.ts";

const OVER = reply("refused", "The game is over.");

export class OpenGame implements Game {
  readonly #session: Session;
  readonly #tracker: WorkTracker;
  /** Those that are open, the outermost first. */
  #submenus: ChoicePrompt<GameCommand>[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session, tracker: WorkTracker) {
    this.#tracker = tracker;
    this.#session = session;
  }

  get save(): string {
    return this.#session.save.name;
  }

  get revision(): number {
    return this.#session.head.revision;
  }

  get prompt(): Prompt {
    const asked = this.#asked();
    return {
      kind: asked.kind,
      status: textOf(asked.status),
      question: asked.kind === "over" ? "" : asked.question,
      choices: asked.kind === "choice" ? asked.choices.map(({ label }) => label) : [],
    };
  }

  answer(text: string | number): Promise<Reply> {
    return this.#inTurn(() => this.#answer(textFrom(text, "An answer")));
  }

  auto(): Promise<Reply> {
    return this.#inTurn(async () =>
      this.#asked().kind === "over" ? OVER : this.#play(botCommandAt(this.#session.head)),
    );
  }

  #asked(): EnginePrompt<GameCommand> {
    return this.#submenus.at(-1) ?? promptAt(this.#session.head);
  }

  async #answer(text: string): Promise<Reply> {
    const asked = this.#asked();
    if (asked.kind === "over") return OVER;
    const reading = readAnswer(asked, text, this.#session.head.game.reservedKeys);
    switch (reading.kind) {
      case "command":
        return this.#play(reading.command);
      case "unclear":
        return reply("refused", reading.reason);
      case "query":
        return reply("shown", ...textOf(reading.lines));
      case "submenu":
        this.#submenus.push(reading.prompt);
        return reply("shown");
      case "back":
        this.#submenus.pop();
        return reply("shown");
      case "exit":
      case "view":
      case "help":
        return reply("refused", `"${reading.kind}" means something only at a terminal.`);
    }
  }

  async #play(command: GameCommand): Promise<Reply> {
    const outcome = await this.#session.play(command);
    if (outcome.kind === "refused") return reply("refused", outcome.reason);
    this.#submenus = [];
    if (outcome.kind === "behind") return reply("behind");
    return {
      outcome: "played",
      lines: textOf(outcome.steps.flatMap(({ before, event }) => narrateAt(before, event))),
      events: outcome.steps.map(({ event }) => publicEvent(event)),
    };
  }

  #inTurn(work: () => Promise<Reply>): Promise<Reply> {
    return this.#tracker.track(() => {
      const done = this.#queue.then(work);
      this.#queue = done.catch(() => undefined);
      return done;
    });
  }
}

function reply(outcome: Reply["outcome"], ...lines: string[]): Reply {
  return { outcome, lines, events: [] };
}

function textOf(lines: readonly Line[]): string[] {
  return lines.filter(({ text, aside }) => text !== "" && !aside).map(({ text }) => text);
}
