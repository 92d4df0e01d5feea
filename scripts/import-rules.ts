/**
 * Imports run one way: apps -> saves -> (store, packs) -> core. The pure packages touch nothing outside, and the
 * portable ones need nothing of Node.
 */
import { builtinModules } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

/** A package may import those in the rows above its own. `game` stands for every `game-*`. */
const LAYERS: readonly (readonly string[])[] = [
  ["core", "elo"],
  ["formulas", "search", "online", "stage"],
  ["battle-content"],
  ["battle"],
  ["campaign"],
  ["game"],
  ["games", "store", "packs", "http", "terminal", "online-client", "protocol"],
  ["saves", "arena", "pbs", "national-dex"],
  ["ladder"],
  ["replay", "web", "server", "api", "showdown"],
  ["studio"],
  ["cli", "bench", "testing"],
];

/** The list of games, and what exists for one game alone. */
const KNOWS_GAMES: readonly string[] = [
  "packages/games/",
  "packages/api/src/league/",
  "packages/bench/",
  "packages/pbs/src/league/",
  "packages/protocol/",
  "packages/showdown/",
];

/** Only these know which games exist. Everything else is handed the registry. */
const ENTRY_POINTS: readonly string[] = [
  "apps/cli/src/run.ts",
  "apps/cli/src/entries/",
  "apps/studio/src/main.ts",
  "apps/web/src/browser/one-log.tsx",
  "apps/web/src/browser/published.ts",
  "apps/web/src/browser/served.tsx",
  "packages/api/src/index.ts",
  "packages/api/src/league/index.ts",
  // Tools for development.
  "packages/bench/",
  "packages/showdown/",
  "packages/testing/",
];

const SHARED_BY_GAMES: readonly string[] = ["core", "formulas", "search"];
/** What League is made of. Whoever may import the game may import these. */
const LEAGUE_PARTS: readonly string[] = ["battle-content", "battle", "campaign"];
const PURE: readonly string[] = [
  "core",
  "elo",
  "formulas",
  "search",
  "online",
  "game",
  "games",
  "protocol",
  ...LEAGUE_PARTS,
];
const IMPURE_GLOBALS: readonly string[] = [
  "Date",
  "Buffer",
  "console",
  "crypto",
  "document",
  "fetch",
  "globalThis",
  "performance",
  "process",
  "require",
  "setInterval",
  "setTimeout",
  "window",
];

/** These run in a browser's worker too, all but a `src/node/` folder, which is imported as `@turnlog/NAME/node`. */
const PORTABLE: readonly string[] = [
  "packages/store/",
  "packages/packs/",
  "packages/saves/",
  "packages/ladder/",
  "packages/pbs/",
  "packages/arena/",
  "packages/stage/",
  "apps/web/src/publish/",
  "apps/web/src/service/",
  "apps/web/src/wire/",
  "apps/web/src/worker/",
];
const NODE_GLOBALS: readonly string[] = ["Buffer", "NodeJS", "global", "process", "require", "setImmediate"];
const NODE_ONLY_DEPENDENCIES =
  /^(@turnlog\/([^/]+\/node|http|terminal)|@photostructure\/sqlite|pg|@eventstore\/.*|@grpc\/.*)$/;

function isPortable(file: string): boolean {
  return PORTABLE.some((path) => file.startsWith(path)) && !file.includes("/src/node/");
}

function isBuiltin(specifier: string): boolean {
  return specifier.startsWith("node:") || builtinModules.includes(specifier);
}

function needsNode(specifier: string, importer: string): boolean {
  return specifier.startsWith(".")
    ? posix.join(posix.dirname(importer), specifier).includes("/src/node/")
    : isBuiltin(specifier) || NODE_ONLY_DEPENDENCIES.test(specifier);
}

function roleOf(name: string): string {
  return name.startsWith("game-") ? "game" : name;
}

function layerOf(name: string): number {
  return LAYERS.findIndex((layer) => layer.includes(roleOf(name)));
}

/** How a source file breaks the rules. `file` is its path from the repository's root, with forward slashes. */
export function violationsIn(file: string, source: string): string[] {
  const [group = "", name = ""] = file.split("/");
  if (layerOf(name) < 0) return [`${file}: the package "${name}" has no layer in scripts/import-rules.ts`];
  const pure = PURE.includes(roleOf(name));
  const portable = isPortable(file);
  const violations: string[] = [];
  const report = (offset: number, what: string | undefined): void => {
    if (what) violations.push(`${file}:${source.slice(0, offset).split("\n").length}: ${what}`);
  };

  const isUnder = (paths: readonly string[]): boolean => paths.some((path) => file.startsWith(path));

  const importProblem = (specifier: string): string | undefined => {
    if (portable && needsNode(specifier, file))
      return `it runs in browsers, so it may not import ${specifier}`;
    if (specifier.startsWith(".")) {
      const inside = posix.join(posix.dirname(file), specifier).startsWith(`${group}/${name}/`);
      return inside ? undefined : `"${specifier}" reaches outside its package`;
    }
    if (pure && isBuiltin(specifier)) return `${name} is pure, so it may not import ${specifier}`;
    const target = /^@turnlog\/([^/]+)/.exec(specifier)?.[1];
    if (target === undefined) return undefined;
    const isLeaguesOwn = LEAGUE_PARTS.includes(target) && [...LEAGUE_PARTS, "game-league"].includes(name);
    if (isLeaguesOwn && layerOf(target) < layerOf(name)) return undefined;
    if ((roleOf(target) === "game" || LEAGUE_PARTS.includes(target)) && !isUnder(KNOWS_GAMES))
      return `only the list of games may import ${target}`;
    if (target === "games" && !isUnder(ENTRY_POINTS))
      return "only an entry point may import the list of games: take a Registry from the caller";
    if (roleOf(name) === "game" && !SHARED_BY_GAMES.includes(target)) {
      return `a game may import only what all games share, not ${target}`;
    }
    return layerOf(target) >= 0 && layerOf(target) < layerOf(name)
      ? undefined
      : `${name} may not import ${target}`;
  };
  const checkImport = ({ source: from, start }: { source: { type: string } | null; start: number }): void => {
    if (from && "value" in from) report(start, importProblem(String(from.value)));
  };

  const { program, errors } = parseSync(file, source);
  for (const { message } of errors) report(0, `it cannot be parsed: ${message}`);
  new Visitor({
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportAllDeclaration: checkImport,
    ExportNamedDeclaration: checkImport,
    MemberExpression({ start, end }) {
      const member = source.slice(start, end);
      if (pure && member === "Math.random") report(start, `${name} is pure: use its dice`);
      if (portable && (member === "crypto.randomUUID" || member === "crypto.subtle")) {
        report(start, `a page served over plain http has no ${member}`);
      }
    },
    Identifier({ name: identifier, start }) {
      const isProperty = source[start - 1] === ".";
      // A date that is made from a value does not read the clock.
      const isGivenDate = /^new Date\(\w/.test(source.slice(start - 4, start + 6));
      if (pure && !isProperty && !isGivenDate && IMPURE_GLOBALS.includes(identifier)) {
        report(start, `${name} is pure, so it may not use ${identifier}`);
      }
      if (portable && !isProperty && NODE_GLOBALS.includes(identifier)) {
        report(start, `it runs in browsers, so it may not use ${identifier}`);
      }
    },
  }).visit(program);
  return violations;
}
