/** Real `turnlog serve` processes on loopback, on a store of their own. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EXECUTABLE, type Workshop } from "../measure/workshop.ts";

const POSTGRES_SCRIPT = fileURLToPath(new URL("../../../../.ci/postgres", import.meta.url));
const MEMORY_PROBE = new URL("live-memory.js", import.meta.url).href;

export type StoreKind = "PostgreSQL" | "SQLite";

export class ServerProcess {
  readonly url: string;
  readonly #child: ChildProcess;

  private constructor(url: string, child: ChildProcess) {
    this.url = url;
    this.#child = child;
  }

  /** The load all comes from one address, so the rate limits are off. */
  static start(store: string): Promise<ServerProcess> {
    const args = [
      "--expose-gc",
      "--import",
      MEMORY_PROBE,
      EXECUTABLE,
      "serve",
      "--port",
      "0",
      "--no-rate-limits",
    ];
    const env = { PATH: process.env.PATH, TURNLOG_STORE: store };
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit", "ipc"] });
    return new Promise((resolve, reject) => {
      child.once("exit", (status) => reject(new Error(`turnlog serve ended with status ${status}.`)));
      child.stdout?.on("data", (output: Buffer) => {
        const url = /http:\/\/[\d.:]+/.exec(output.toString())?.[0];
        if (url) resolve(new ServerProcess(url, child));
      });
    });
  }

  async liveBytes(): Promise<number> {
    this.#child.send("measure");
    return Number((await once(this.#child, "message"))[0]);
  }

  async kill(): Promise<void> {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }
}

/** `work` gets a way to start servers on one new store. They and a PostgreSQL cluster last only as long as it does. */
export async function withServers<Result>(
  workshop: Workshop,
  kind: StoreKind,
  work: (start: () => Promise<ServerProcess>) => Promise<Result>,
): Promise<Result> {
  const servers: ServerProcess[] = [];
  const cluster = kind === "PostgreSQL" ? mkdtempSync(join(tmpdir(), "turnlog-cluster-")) : undefined;
  const stopCluster = (): unknown => cluster && execFileSync(POSTGRES_SCRIPT, ["stop", cluster]);
  process.once("exit", stopCluster);
  try {
    const store = cluster
      ? execFileSync(POSTGRES_SCRIPT, ["start", cluster]).toString().trim()
      : workshop.newStore();
    return await work(async () => {
      const server = await ServerProcess.start(store);
      servers.push(server);
      return server;
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    process.off("exit", stopCluster);
    stopCluster();
  }
}
