import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { REPOSITORY, scratchFolder } from "./files.ts";
import { assertStoreVerifies } from "./verified.ts";

/** The built executable. `npm test` builds it first. */
export const EXECUTABLE: string = join(REPOSITORY, "apps/cli/dist/turnlog.js");

export interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A `turnlog` process that a test can talk to while it runs. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly finished: Promise<Finished>;
  stdout = "";
  stderr = "";
  #read = 0;

  constructor(child: ChildProcessWithoutNullStreams) {
    this.child = child;
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.stdout += text;
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr += text;
    });
    // A process may well exit before it has read all of its input.
    child.stdin.on("error", () => undefined);
    this.finished = new Promise((resolve) => {
      child.on("close", (status) => resolve({ status, stdout: this.stdout, stderr: this.stderr }));
    });
    onTestFinished(() => void child.kill("SIGKILL"));
  }

  type(...lines: readonly string[]): void {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  /** Waits for this to be printed, after whatever the last call waited for. */
  async sees(pattern: RegExp): Promise<RegExpExecArray> {
    for (let ended = false; ; ) {
      const found = pattern.exec(this.stdout.slice(this.#read));
      if (found) {
        this.#read += found.index + found[0].length;
        return found;
      }
      if (ended) throw new Error(`It ended without printing ${pattern}:\n${this.stdout}\n${this.stderr}`);
      const printed = new Promise<boolean>((resolve) => this.child.stdout.once("data", () => resolve(false)));
      ended = await Promise.race([printed, this.finished.then(() => true)]);
    }
  }
}

/** A user with an empty folder, which is also their home, and a store in it. Once they have used a pack, their saves must verify at the end. */
export class User {
  readonly folder: string;
  readonly store: string;
  readonly env: NodeJS.ProcessEnv;
  #usedPack = false;

  constructor(files: Readonly<Record<string, string | Uint8Array>> = {}) {
    this.folder = scratchFolder(files);
    this.store = join(this.folder, "store.db");
    this.env = { PATH: process.env.PATH, HOME: this.folder, TURNLOG_STORE: this.store };
    onTestFinished(async () => {
      if (this.#usedPack && existsSync(this.store)) await assertStoreVerifies(this.store);
    });
  }

  /** Words in a string are split at spaces. Pass a list when one holds a space. */
  start(args: string | readonly string[]): Running {
    const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
    this.#usedPack ||= words.includes("--pack");
    return new Running(spawn(process.execPath, [EXECUTABLE, ...words], { cwd: this.folder, env: this.env }));
  }

  run(args: string | readonly string[], input: string | Uint8Array = ""): Promise<Finished> {
    const running = this.start(args);
    running.child.stdin.end(input);
    return running.finished;
  }
}
