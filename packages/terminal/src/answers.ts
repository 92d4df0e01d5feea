import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import type { Tone } from "@turnlog/core";
import { CLEAR_LINE } from "./style.ts";
import { CAN_SUSPEND, retakeKeys, suspend } from "./suspend.ts";
import type { Terminal } from "./terminal.ts";
import { printable } from "./text.ts";
import { stopEcho, withBackspacesApplied } from "./unechoed.ts";

const MOST_LINES_AHEAD = 1000;

interface Asking {
  /** What is typed is not shown. */
  readonly secret?: boolean | undefined;
  readonly signal?: AbortSignal;
  /** Prints the question again, after Ctrl-Z and `fg`. */
  readonly askAgain?: () => void;
}

/** Lines from the keyboard or a pipe. Lines that arrive before they are asked for wait their turn. */
export class Answers {
  readonly #terminal: Terminal;
  readonly #interactive: boolean;
  readonly #reader: Interface;
  readonly #waiting: string[] = [];
  readonly #interruption = new AbortController();
  readonly #interrupt = (): void => {
    this.#interruption.abort();
    this.#waiting.length = 0;
    this.close();
  };
  readonly #continue = (): void => {
    if (this.#interactive && !this.#ended) retakeKeys(this.#terminal.streams.stdin);
    this.#askAgain?.();
  };
  #askAgain: (() => void) | undefined;
  #wake: () => void = () => undefined;
  #ended = false;
  #secret = false;

  constructor(terminal: Terminal) {
    const { stdin, stdout } = terminal.streams;
    this.#terminal = terminal;
    this.#interactive = stdin.isTTY === true && terminal.style.rich;
    const echo = new Writable({
      write: (chunk: Buffer, _encoding, done): void => {
        if (!this.#secret) stdout.write(chunk);
        done();
      },
    });
    this.#reader = createInterface({
      input: stdin,
      output: this.#interactive ? Object.assign(echo, { columns: stdout.columns }) : undefined,
      terminal: this.#interactive,
      prompt: terminal.style.colors.cyan("> "),
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    this.#reader.on("line", (line) => {
      if (this.#waiting.push(line) > MOST_LINES_AHEAD) this.#reader.pause();
      this.#wake();
    });
    this.#reader.on("history", (history: string[]) => this.#secret && history.shift());
    this.#reader.on("close", () => {
      this.#ended = true;
      this.#wake();
    });
    this.#reader.on("SIGINT", this.#interrupt);
    process.on("SIGINT", this.#interrupt);
    if (CAN_SUSPEND && stdin.isTTY) {
      this.#reader.on("SIGTSTP", () => suspend(stdin));
      process.on("SIGCONT", this.#continue);
    }
  }

  /** Aborts at Ctrl-C, and not at the end of input. */
  get interrupted(): AbortSignal {
    return this.#interruption.signal;
  }

  /** The next answer. Nothing at the end of input, after Ctrl-C, or once `signal` aborts. */
  async next({ secret = false, signal, askAgain }: Asking = {}): Promise<string | undefined> {
    const { stdin, stdout } = this.#terminal.streams;
    const echoAgain =
      secret && stdin.isTTY && !this.#interactive ? stopEcho(stdin, this.#interrupt) : undefined;
    const typedLive = this.#interactive && this.#waiting.length === 0 && !this.#ended;
    if (typedLive) this.#reader.prompt(true);
    else stdout.write("> ");
    this.#secret = secret;
    this.#askAgain = () => {
      stdout.write("\n");
      askAgain?.();
      // The reader's prompt brings back what was typed so far.
      if (typedLive && !secret) this.#reader.prompt(true);
      else stdout.write("> ");
    };
    const wake = (): void => this.#wake();
    signal?.addEventListener("abort", wake);
    while (this.#waiting.length === 0 && !this.#ended && !signal?.aborted) {
      this.#reader.resume();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    signal?.removeEventListener("abort", wake);
    echoAgain?.();
    this.#secret = false;
    this.#askAgain = undefined;
    const answer = signal?.aborted ? undefined : this.#waiting.shift();
    if (!typedLive || secret || answer === undefined)
      stdout.write(`${secret ? "" : printable(answer ?? "")}\n`);
    return echoAgain && answer ? withBackspacesApplied(answer) : answer;
  }

  /** Prints news while an answer may be half typed, and then shows that again. */
  interject(text: string, tone: Tone): void {
    const isTyping = this.#interactive && this.#askAgain !== undefined;
    if (isTyping) this.#terminal.streams.stdout.write(CLEAR_LINE);
    this.#terminal.say(text, tone);
    if (isTyping) this.#reader.prompt(true);
  }

  close(): void {
    process.off("SIGINT", this.#interrupt);
    process.off("SIGCONT", this.#continue);
    this.#reader.close();
  }
}
