/**
 * What `npm start`, `test`, `bench` and `prepare` run. With only Node and npm at hand it fetches the pinned
 * pnpm, installs and builds, skipping each step whose inputs have not changed. It is JavaScript because it
 * runs before anything is installed, and it keeps standard output for the command itself.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { repairGlobalInstall } from "./repair-global-install.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TOOLS = join(ROOT, ".tools");
const EXECUTABLE = join(ROOT, "apps/cli/dist/turnlog.js");
const NOT_SOURCE = /^(node_modules|dist|test|\..*|.*\.test\.ts|README\.md)$/;

/** npm passes its own settings down, and these would send our installs elsewhere or thin them out. */
const INHERITED_SETTINGS =
  /^npm_config_(global|prefix|global_prefix|local_prefix|location|omit|loglevel|dry_run|json|user_agent)$/i;

const environment = {
  ...Object.fromEntries(
    // Windows spells it Path, which would stand beside ours.
    Object.entries(process.env).filter(([name]) => !INHERITED_SETTINGS.test(name) && name !== "Path"),
  ),
  PATH: [join(TOOLS, "node_modules/.bin"), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  // The build makes a code cache that only this version of Node can use.
  TURNLOG_BUILT_FOR: process.version,
};

/**
 * How to start a tool with no shell. On Windows its command is a batch file, which would need one, and a shell
 * would split or interpret the arguments. So Node is given the tool's own script.
 * @param {string} tool
 * @returns {[string, ...string[]]}
 */
function commandOf(tool) {
  if (tool === "npm") {
    const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
    const script = [process.env.npm_execpath, besideNode].find(
      (path) => path?.endsWith("npm-cli.js") && existsSync(path),
    );
    return script ? [process.execPath, script] : ["npm"];
  }
  const folder = join(tool === "pnpm" ? TOOLS : ROOT, "node_modules", tool);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[tool])];
}

/**
 * @param {string} tool
 * @param {readonly string[]} args
 * @param {"inherit" | "pipe"} stdio
 * @returns {import("node:child_process").SpawnSyncReturns<Buffer>}
 */
function spawn(tool, args, stdio) {
  const [program, ...script] = commandOf(tool);
  return spawnSync(program, [...script, ...args], { cwd: ROOT, env: environment, stdio });
}

/**
 * Runs a set-up command unless it has already run on these inputs and its result is still there.
 * @param {{ name: string, doing: string, inputs: string, result: string }} step
 * @param {string} program
 * @param {readonly string[]} args
 * @returns {void}
 */
function ensure({ name, doing, inputs, result }, program, args) {
  const stamp = join(TOOLS, `${name}.stamp`);
  if (existsSync(result) && existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;
  process.stderr.write(`${doing}...\n`);
  mkdirSync(TOOLS, { recursive: true });
  const { status, stdout, stderr, error } = spawn(program, args, "pipe");
  if (status !== 0) {
    process.stderr.write(
      `${stdout ?? ""}${stderr ?? error}\n${doing} failed: ${program} ${args.join(" ")}\n`,
    );
    process.exit(1);
  }
  writeFileSync(stamp, inputs);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourceFiles(path) {
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((item) => (item.isDirectory() ? sourceFiles(join(path, item.name)) : [join(path, item.name)]));
}

/**
 * @param {readonly string[]} files
 * @returns {string}
 */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/** @returns {void} */
function setUp() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    process.stderr.write(`Turnlog needs Node 20.19 or later, and this is ${process.version}.\n`);
    process.exit(1);
  }
  const pnpm = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).packageManager;
  const lockfile = join(ROOT, "pnpm-lock.yaml");
  const sources = ["packages", "apps", "datapacks"].flatMap((folder) => sourceFiles(join(ROOT, folder)));
  ensure(
    { name: "pnpm", doing: "Fetching pnpm", inputs: pnpm, result: join(TOOLS, "node_modules/pnpm") },
    "npm",
    ["install", "--prefix=.tools", "--no-save", "--no-audit", "--no-fund", "--loglevel=error", pnpm],
  );
  ensure(
    {
      name: "install",
      doing: "Installing dependencies",
      inputs: fingerprint([lockfile]),
      result: join(ROOT, "node_modules/.pnpm"),
    },
    "pnpm",
    ["install", "--frozen-lockfile", "--prod=false", "--loglevel=warn", "--config.confirmModulesPurge=false"],
  );
  ensure(
    {
      name: "build",
      doing: "Building",
      inputs: process.version + fingerprint([lockfile, ...sources]),
      result: EXECUTABLE,
    },
    "turbo",
    ["run", "build", "--filter=!turnlog", "--output-logs=errors-only"],
  );
}

const [task, ...args] = process.argv.slice(2);

// Every `pnpm install` runs `prepare`, ours included, and whoever uses pnpm directly builds when they choose.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);
if (task === "prepare") repairGlobalInstall(ROOT);
setUp();

if (task === "start") {
  process.chdir(process.env.INIT_CWD ?? ROOT);
  process.env.TURNLOG_LAUNCHER = "npm start --";
  process.argv.splice(1, 2, EXECUTABLE);
  await import(pathToFileURL(EXECUTABLE).href);
} else if (task === "test") {
  // Any other argument, such as a path, is for vitest itself, and then no earlier pass counts.
  const others = args.filter((arg) => arg !== "--all" && arg !== "--force");
  const { status } =
    others.length > 0
      ? spawn("vitest", ["run", ...others], "inherit")
      : spawn("tsx", ["scripts/run-tests.ts", ...args], "inherit");
  process.exitCode = status ?? 1;
} else if (task === "bench" || task === "showdown") {
  const main = `packages/${task}/src/main.ts`;
  process.exitCode = spawn("tsx", [main, ...args], "inherit").status ?? 1;
}
