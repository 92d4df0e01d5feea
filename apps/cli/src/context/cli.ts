import { join } from "node:path";
import type { Registry } from "@turnlog/core";
import { Saves } from "@turnlog/saves";
import type { EventStore } from "@turnlog/store";
import { openStore } from "@turnlog/store/node";
import { beforeEnding, type Streams, Terminal } from "@turnlog/terminal";
import envPaths from "env-paths";

/** What every command runs with. */
export class Cli {
  readonly terminal: Terminal;
  readonly env: NodeJS.ProcessEnv;
  /** A command that changes them must do so before it opens the saves. */
  games: Registry;
  /** `turnlog`, or however else the user runs it. */
  readonly program: string;
  /** The value of `--store`. */
  storeFlag: string | undefined;
  /** Set it to 1 when a check fails and the command has said so itself. Other failures are thrown. */
  exitCode = 0;
  #saves: Saves | undefined;
  readonly #stores: EventStore[] = [];
  #callOff: (() => void) | undefined;

  constructor(streams: Streams, env: NodeJS.ProcessEnv, games: Registry) {
    this.games = games;
    this.env = env;
    this.program = env.TURNLOG_LAUNCHER ?? (env.npm_lifecycle_event === "npx" ? "npx turnlog" : "turnlog");
    this.terminal = new Terminal(streams, env, { program: this.program, flags: () => this.#hintFlags() });
  }

  /** Opens the store on first use, so that a command on a file never touches one. */
  async saves(): Promise<Saves> {
    const fallback = (): string => join(envPaths("turnlog", { suffix: "" }).data, "turnlog.db");
    this.#saves ??= new Saves(
      await this.open(this.storeFlag ?? (this.env.TURNLOG_STORE || fallback())),
      this.games,
      async (names) => (await import("@turnlog/packs/node")).bundledAssets(this.games)(names),
    );
    return this.#saves;
  }

  /** Opens a store that is closed when the command ends, however it ends. */
  async open(location: string): Promise<EventStore> {
    const store = await openStore(location, (warning) => this.terminal.warn(warning, "warning"));
    this.#stores.push(store);
    this.#callOff ??= beforeEnding(() => {
      for (const each of this.#stores) void each.close();
      // Node does this itself only for a signal that nobody has listened for.
      const { stdin } = this.terminal.streams;
      if (stdin.isRaw) stdin.setRawMode?.(false);
    });
    return store;
  }

  async close(): Promise<void> {
    await Promise.all(this.#stores.map((store) => store.close()));
    this.#callOff?.();
  }

  /** A server's address may hold a password, so a hint shows it as the store itself does. */
  #hintFlags(): string[] {
    const shown = this.storeFlag?.includes("://") ? this.#saves?.store.location : this.storeFlag;
    return shown === undefined ? [] : ["--store", shown];
  }
}
