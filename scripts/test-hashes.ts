/** For each test file, a hash that changes whenever its result could. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { tasksBehind } from "./test-inputs.ts";

interface Task {
  readonly taskId: string;
  readonly task: string;
  readonly directory: string;
  readonly hash: string;
}

export function hashesOf(tests: readonly string[]): Map<string, string> {
  const tasks = turboTasks();
  const ofPackages = tasks.filter(({ task }) => task === "test");
  const workspace = {
    tasks: new Map(ofPackages.map(({ directory, taskId }) => [directory.replaceAll("\\", "/"), taskId])),
    read: (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : ""),
  };
  const hashOfTask = (id: string): string => {
    const task = tasks.find(({ taskId }) => taskId === id);
    if (task === undefined) throw new Error(`turbo.json has no task ${id}.`);
    return task.hash;
  };
  const machine = describeMachine();
  return new Map(
    tests.map((test) => {
      const inputs = [machine, ...tasksBehind(test, workspace).map(hashOfTask)];
      return [test, createHash("sha256").update(inputs.join()).digest("hex")];
    }),
  );
}

function turboTasks(): Task[] {
  const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const plan = execFileSync(process.execPath, [turbo, "run", "test", "sources", "--dry=json"], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["ignore", "pipe", "pipe"],
  });
  return JSON.parse(plan).tasks;
}

/** What turbo cannot see. A folder's time changes when a program in it, such as a browser, is installed or updated. */
function describeMachine(): string {
  const {
    PATH = "",
    TURNLOG_CHROMIUM = "",
    TURNLOG_FIREFOX = "",
    TURNLOG_REFERENCE_DATA: data,
  } = process.env;
  const programs = [...PATH.split(delimiter), "/usr/sbin", TURNLOG_CHROMIUM, TURNLOG_FIREFOX];
  const references = (data ? ["vectors", "samples"].map((name) => join(data, name)) : [])
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    );
  const times = [...programs, ...references]
    .filter((path) => existsSync(path))
    .map((path) => `${path} ${statSync(path).mtimeMs}`);
  return [process.version, ...times].join();
}
