/**
 * `npm run check:showdown [-- --seed TEXT] [--pack PATH]... [--import PBS_DIR] [--only ID]... [--one-in N]` compares
 * entry by entry, and sooner with fewer `--per-part N` and `--tries N`.
 * With `--format ID [--teams FILE] [--battles N]` it compares whole battles. The format `mixed` has anything on anybody,
 * and `ties` compares how ties in Speed fall.
 */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parseTeam, rulebookOf, type Team } from "@turnlog/battle";
import { countOf, percent } from "@turnlog/core";
import { Check, FULL_EFFORT, isDrawn, type Tally } from "./check.ts";
import { withShowdownSpecies } from "./dex.ts";
import { loadImported } from "./imported.ts";
import { loadContent } from "./load.ts";
import { adoptNumbers } from "./own-numbers.ts";
import { compareTie, TIES } from "./ties.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: FULL_EFFORT.seed },
    pack: { type: "string", multiple: true, default: ["national-dex"] },
    import: { type: "string" },
    teams: { type: "string" },
    format: { type: "string" },
    battles: { type: "string", default: String(FULL_EFFORT.mixed) },
    "per-part": { type: "string", default: String(FULL_EFFORT.witnesses) },
    tries: { type: "string", default: String(FULL_EFFORT.tries) },
    "one-in": { type: "string", default: "1" },
    only: { type: "string", multiple: true, default: [] },
  },
});
const { seed, pack, only, format, teams } = values;
const standard = loadContent(["league-core"]);
const content = values.import === undefined ? loadContent(pack) : loadImported(values.import).content;
if (values.import !== undefined) {
  console.log(`Showdown takes the game's own: ${adoptNumbers(content, standard).join(", ")}.\n`);
}
const witnesses = Number(values["per-part"]);
const check = new Check(content, {
  ...FULL_EFFORT,
  seed,
  witnesses,
  unpicked: witnesses,
  tries: Number(values.tries),
  mixed: Number(values.battles),
});

function fail(failures: readonly string[]): void {
  for (const failure of failures) console.log(failure);
  if (failures.length > 0) process.exitCode = 1;
}

function summary(tallies: readonly Tally[]): string {
  const total = (figure: (tally: Tally) => number): number =>
    tallies.reduce((sum, each) => sum + figure(each), 0);
  const [scenarios, differing] = [total((each) => each.scenarios), total((each) => each.differences.length)];
  const share = percent(1 - differing / Math.max(1, scenarios), 2);
  return `${share} of ${countOf(scenarios, "battle")} agree (${differing} differ), over ${countOf(
    total((each) => each.steps),
    "step",
  )}`;
}

function compareEntries(): void {
  fail(
    only
      .filter((id) => !check.subjects.some((each) => each.id === id))
      .map((id) => `There is no entry "${id}" to check.`),
  );
  const entries = check.subjects
    .filter(({ id }) => only.length === 0 || only.includes(id))
    .filter((subject) => isDrawn(subject, seed, Number(values["one-in"])))
    .map((subject) => {
      const result = check.entry(subject);
      fail(result.failures);
      return result;
    });

  const skipped = entries.filter((each) => each.skipped);
  const idle = entries.flatMap(({ idleParts }) => idleParts);
  const parts = entries.reduce((sum, each) => sum + each.parts, 0);
  for (const { subject } of skipped) {
    console.log(`Skipped ${subject.id}: Showdown does not have it.`);
    if (standard[subject.table].some(({ id }) => id === subject.id))
      fail(["All of league-core has to be compared."]);
  }
  if (idle.length > 0) console.log(`Parts that mattered in no battle: ${idle.join(", ")}.\n`);
  console.log(
    `${countOf(entries.length - skipped.length, "entry", "entries")}, with ${parts - idle.length} of ${parts} parts seen to matter.`,
  );
  console.log(`Entry by entry: ${summary(entries)}.`);
}

function tell(title: string, tally: Tally): void {
  fail(tally.failures);
  if (tally.scenarios > 0) console.log(`${title}: ${summary([tally])}.`);
}

function teamsIn(file: string): Team[] {
  const pastes = readFileSync(file, "utf8").split(/^===.*$/m);
  const known = withShowdownSpecies(content);
  return pastes.flatMap((paste) => (paste.trim() === "" ? [] : [parseTeam(paste, known)]));
}

if (format === "ties") {
  const rules = rulebookOf(withShowdownSpecies(content));
  for (const [name, tie] of Object.entries(TIES)) {
    const { counts, isAlike } = compareTie(tie, rules, seed, Number(values.battles));
    const figures = counts.map(({ here, there }) => `${here} and ${there}`).join(", ");
    const line = `A tie between ${name}: its outcomes come ${figures} times, here and in Showdown.`;
    if (isAlike) console.log(line);
    else fail([`${line} That is more than chance.`]);
  }
} else if (format === "mixed") {
  tell("Mixed teams, one a side", check.mixed(1));
  tell("Mixed teams, two a side", check.mixed(2));
} else if (format !== undefined) {
  tell(format, check.dealt(format, teams === undefined ? undefined : teamsIn(teams)));
} else {
  compareEntries();
}
