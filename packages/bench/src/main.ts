/** `npm run bench [-- NAME...]`: prints a Markdown table of figures. It fails only if some work fails. */
import { availableParallelism, cpus, loadavg } from "node:os";
import { listWords, messageOf } from "@turnlog/core";
import { battles, leagueThreads, threads } from "./benchmarks/battles.ts";
import { searchAgainst } from "./benchmarks/bots.ts";
import { commits } from "./benchmarks/commits.ts";
import { calibration, estimate, luck, searchSpeed } from "./benchmarks/estimates.ts";
import { importedCampaigns, importing } from "./benchmarks/importing.ts";
import { largeSite } from "./benchmarks/large-site.ts";
import { leagueTurns } from "./benchmarks/league.ts";
import { liveMatches, manyMatches } from "./benchmarks/matches.ts";
import { ownLeaguePack, packCheck, packResume, refusePack } from "./benchmarks/packs.ts";
import { memory, refuseLog, solve, verify } from "./benchmarks/replays.ts";
import { resume, start } from "./benchmarks/starting.ts";
import { type Figure, TABLE_HEAD, tableRow } from "./measure/figure.ts";
import { Workshop } from "./measure/workshop.ts";

const BENCHMARKS = new Map<string, (workshop: Workshop) => Promise<Figure[]>>([
  ["battles", battles],
  ["league", leagueTurns],
  ["search-greedy", searchAgainst("greedy", "its own pack", "trained")],
  ["search-mixed", searchAgainst("greedy", "the Lantern League", "mixed")],
  ["search-v21", searchAgainst("greedy", "Essentials v21", "trained")],
  ["search-v21-learnset", searchAgainst("naive", "Essentials v21", "learnset")],
  ["search-doubles", searchAgainst("greedy", "the National Dex", { format: "gen9randomdoublesbattle" })],
  ["search-random", searchAgainst("random", "its own pack", "trained")],
  ["search-speed", searchSpeed],
  ["threads", threads],
  ["league-threads", leagueThreads],
  ["start", start],
  ["resume", resume],
  ["commits", commits],
  ["verify", verify],
  ["memory", memory],
  ["refuse-log", refuseLog],
  ["solve", solve],
  ["estimate", estimate],
  ["calibration", (workshop) => calibration(workshop, "greedy")],
  ["calibration-search", (workshop) => calibration(workshop, "search")],
  ["luck", luck],
  ["pack-check", packCheck],
  ["own-league-pack", ownLeaguePack],
  ["refuse-pack", refusePack],
  ["pack-resume", packResume],
  ["import", importing],
  ["import-campaigns", importedCampaigns],
  ["live-matches", (workshop) => liveMatches(workshop, "PostgreSQL")],
  ["live-matches-sqlite", (workshop) => liveMatches(workshop, "SQLite")],
  ["many-matches", (workshop) => manyMatches(workshop, "PostgreSQL")],
  ["many-matches-sqlite", (workshop) => manyMatches(workshop, "SQLite")],
  ["large-site", largeSite],
]);

/** These take minutes each, so they run only when they are named. */
const LONG: readonly string[] = [
  "search-greedy",
  "search-doubles",
  "search-random",
  "search-mixed",
  "search-v21",
  "search-v21-learnset",
  "luck",
  "calibration",
  "calibration-search",
  "league-threads",
  "import",
  "import-campaigns",
  "live-matches",
  "live-matches-sqlite",
  "many-matches",
  "many-matches-sqlite",
  "large-site",
];

const names = process.argv.slice(2);
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". They are ${listWords([...BENCHMARKS.keys()], "and")}.`);
  process.exit(2);
}

const workshop = new Workshop();
// The long saves take hundreds of megabytes, so they go even on Ctrl-C.
process.on("exit", () => workshop.remove()).on("SIGINT", () => process.exit(130));

const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${process.platform} ${process.arch}`;
console.log(
  `${machine}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)} at the start.\n\n${TABLE_HEAD}`,
);
for (const [name, measure] of BENCHMARKS) {
  if (names.length > 0 ? !names.includes(name) : LONG.includes(name)) continue;
  try {
    for (const figure of await measure(workshop)) console.log(tableRow(figure));
  } catch (error) {
    console.error(`The benchmark "${name}" failed. ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
