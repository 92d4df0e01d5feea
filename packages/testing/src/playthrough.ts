import {
  advance,
  answerAt,
  assetsNamedBy,
  botCommandAt,
  type Decided,
  finish,
  type GameCommand,
  type GameEvent,
  type Head,
  isRefusal,
  type Line,
  type LoggedEvent,
  narrateAt,
  openAt,
  type Prompt,
  promptAt,
  type Refusal,
  readAnswer,
  sourceOf,
  startingHead,
} from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { onTestFinished, TestRunner } from "vitest";
import { assertVerifies } from "./verified.ts";

/** A game in memory, with no store, that a test plays as a person or the bot would. Its log must verify at the end. */
export class Playthrough {
  #head: Head;
  readonly #logged: LoggedEvent[];
  readonly events: GameEvent[] = [];
  /** The narration, the answers to queries, and the reasons for refusals. */
  readonly lines: Line[] = [];
  #submenu: Prompt<GameCommand> | undefined;

  constructor({ game, pinned }: Pick<LoadedPacks, "game" | "pinned">, seed = "test") {
    const start = startingHead(game, seed, pinned);
    const data = { game: game.id, rules: game.rules, seed, content: pinned.hash };
    const logged = [{ revision: 0, type: "GameStarted", data, metadata: {} }];
    this.#head = start;
    this.#logged = logged;
    async function* pages(): AsyncGenerator<LoggedEvent[]> {
      yield logged;
    }
    if (TestRunner.getCurrentTest()) {
      onTestFinished(() =>
        assertVerifies({
          save: seed,
          length: logged.length,
          start,
          pages: pages(),
          contentOf: () => pinned,
          namesAssets: async () => assetsNamedBy(pinned.content).length > 0,
          assets: sourceOf(),
        }),
      );
    }
  }

  get head(): Head {
    return this.#head;
  }

  get prompt(): Prompt<GameCommand> {
    return this.#submenu ?? promptAt(this.head);
  }

  get text(): string {
    return this.lines.map(({ text }) => text).join("\n");
  }

  /** The data of every event of a type so far. */
  dataOf(type: string): unknown[] {
    return this.events.filter((event) => event.type === type).map(({ data }) => data);
  }

  play(command: GameCommand): readonly GameEvent[] | Refusal {
    return this.#commit(finish(answerAt(this.head, command)));
  }

  /** Plays a command with which a host starts a save. */
  open(command: GameCommand): readonly GameEvent[] | Refusal {
    return this.#commit(finish(openAt(this.head, command)));
  }

  #commit(decided: readonly Decided[] | Refusal): readonly GameEvent[] | Refusal {
    if (isRefusal(decided)) {
      this.lines.push({ text: decided.refused, tone: "warning" });
      return decided;
    }
    for (const { command, events } of decided) {
      for (const [index, event] of events.entries()) {
        this.lines.push(...narrateAt(this.head, event));
        this.#head = advance(this.head, event, () => this.head.pinned);
        this.events.push(event);
        this.#logged.push({
          ...event,
          revision: this.head.revision,
          metadata: index === 0 ? { command } : {},
        });
      }
    }
    this.#submenu = undefined;
    return decided.flatMap(({ events }) => events);
  }

  /** Types answers at the prompts. Throws on one that means nothing there. */
  answer(...answers: readonly string[]): this {
    for (const answer of answers) {
      const { prompt } = this;
      if (prompt.kind === "over") throw new Error(`The game is over, so "${answer}" answers nothing.`);
      const reading = readAnswer(prompt, answer, this.head.game.reservedKeys);
      if (reading.kind === "unclear") throw new Error(`"${answer}": ${reading.reason}`);
      if (reading.kind === "command") this.play(reading.command);
      else this.#submenu = reading.kind === "submenu" ? reading.prompt : undefined;
      if (reading.kind === "query") this.lines.push(...reading.lines);
    }
    return this;
  }

  /** Lets the bot answer up to `prompts` prompts, or until an event of type `until` or the game's end. */
  auto(prompts: number, until?: string): this {
    for (let left = prompts; left > 0 && promptAt(this.head).kind !== "over"; left--) {
      const decided = this.play(botCommandAt(this.head));
      if (isRefusal(decided)) throw new Error(`The bot was refused: ${decided.refused}`);
      if (decided.some(({ type }) => type === until)) break;
    }
    return this;
  }
}
