import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Timed } from "./compare.ts";
import { checksumOf } from "./figure.ts";

export const EXECUTABLE = fileURLToPath(new URL("../../../../apps/cli/dist/turnlog.js", import.meta.url));
const MEMORY_PROBE = new URL("peak-memory.js", import.meta.url).href;
const PROMPT = "\n> ";

/** The checksum is that of the output. */
export interface TimedCommand extends Timed {
  readonly output: string;
}

export interface ProbedRun extends TimedCommand {
  readonly peakBytes: number;
}

/** A scratch folder, in which the built executable runs as it does for a user. */
export class Workshop {
  readonly #folder = mkdtempSync(join(tmpdir(), "turnlog-bench-"));
  readonly #made = new Map<string, Promise<void>>();
  #stores = 0;

  path(name: string): string {
    return join(this.#folder, name);
  }

  write(name: string, contents: string): void {
    writeFileSync(this.path(name), contents);
  }

  /** The path of a file that several benchmarks share. Only the first to ask makes it. */
  async shared(name: string, make: (path: string) => Promise<unknown>): Promise<string> {
    const made = this.#made.get(name) ?? make(this.path(name)).then(() => undefined);
    this.#made.set(name, made);
    await made;
    return this.path(name);
  }

  newStore(): string {
    return this.path(`store-${this.#stores++}.db`);
  }

  /** Times a command, whose words are split at spaces, from its start to its exit. */
  turnlog(command: string, store: string = this.newStore()): Promise<TimedCommand> {
    return this.node([EXECUTABLE, ...command.split(" ")], store);
  }

  withPeakMemory(command: string, store: string = this.newStore(), expectedStatus = 0): Promise<ProbedRun> {
    return this.#spawn(["--import", MEMORY_PROBE, EXECUTABLE, ...command.split(" ")], store, expectedStatus);
  }

  /** Times a command until it asks its first question, and then leaves it without an answer. */
  async untilPrompt(command: string, store: string): Promise<TimedCommand> {
    const run = await this.turnlog(command, store);
    if (!run.output.endsWith(PROMPT)) throw new Error(`turnlog ${command} asked nothing:\n${run.output}`);
    return run;
  }

  node(args: readonly string[], store: string = this.newStore()): Promise<TimedCommand> {
    return this.#spawn(args, store);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** The clock stops at the first prompt, or else at the exit. */
  async #spawn(args: readonly string[], store: string, expectedStatus = 0): Promise<ProbedRun> {
    // None of the caller's settings, such as NODE_OPTIONS, may reach what is measured.
    const env = { PATH: process.env.PATH, HOME: this.#folder, TURNLOG_STORE: store };
    const started = performance.now();
    const child = spawn(process.execPath, args, { cwd: this.#folder, env, stdio: Array(4).fill("pipe") });
    let output = "";
    let prompted: number | undefined;
    child.stdout.setEncoding("utf8").on("data", (piece: string) => {
      if (prompted !== undefined) return;
      output += piece;
      if (!output.endsWith(PROMPT)) return;
      prompted = performance.now();
      child.stdin.end();
    });
    const probe = child.stdio[3];
    const [[status], errors, peak] = await Promise.all([
      once(child, "close"),
      text(child.stderr),
      probe instanceof Readable ? text(probe) : "",
    ]);
    const seconds = ((prompted ?? performance.now()) - started) / 1000;
    if (status !== expectedStatus)
      throw new Error(`node ${args.join(" ")} ended with status ${status}:\n${errors}${output}`);
    return { seconds, output, checksum: checksumOf(status === 0 ? output : errors), peakBytes: Number(peak) };
  }
}
