import { join } from "node:path";
import { Saves } from "@turnlog/saves";
import { openStore } from "@turnlog/store";
import { type Streams, Terminal } from "@turnlog/terminal";
import envPaths from "env-paths";

/** What every command runs with. */
export class Cli {
  readonly terminal: Terminal;
  readonly env: NodeJS.ProcessEnv;
  /** `turnlog`, or however else the user runs it. */
  readonly program: string;
  /** The value of `--store`. */
  storeFlag: string | undefined;
  /** Set it to 1 when a check fails and the command has said so itself. Other failures are thrown. */
  exitCode = 0;
  #saves: Saves | undefined;

  constructor(streams: Streams, env: NodeJS.ProcessEnv) {
    this.env = env;
    this.program = env.TURNLOG_LAUNCHER ?? (env.npm_lifecycle_event === "npx" ? "npx turnlog" : "turnlog");
    this.terminal = new Terminal(streams, env, { program: this.program, flags: () => this.#hintFlags() });
  }

  /** Opens the store on first use, so that a command on a file never touches one. */
  async saves(): Promise<Saves> {
    const fallback = (): string => join(envPaths("turnlog", { suffix: "" }).data, "turnlog.db");
    this.#saves ??= new Saves(await openStore(this.storeFlag ?? (this.env.TURNLOG_STORE || fallback())));
    return this.#saves;
  }

  async close(): Promise<void> {
    await this.#saves?.store.close();
  }

  /** A server's address may hold a password, so a hint shows it as the store itself does. */
  #hintFlags(): string[] {
    const shown = this.storeFlag?.includes("://") ? this.#saves?.store.location : this.storeFlag;
    return shown === undefined ? [] : ["--store", shown];
  }
}
