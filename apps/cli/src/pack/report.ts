import { countOf, type JsonObject, listWords } from "@turnlog/core";
import { excerptOf, headingOf, type LoadedPacks, type PackReport, someOf } from "@turnlog/packs";
import { printable, type Style, type Terminal, widthOf, wrap } from "@turnlog/terminal";

const WARNINGS_BEFORE_PLAY = 3;

export function jsonOf({ ok, problems }: PackReport): JsonObject {
  return {
    ok,
    problems: problems.map(({ severity, file, line, column, message }) => ({
      severity,
      file,
      line,
      column,
      message,
    })),
  };
}

/** Problems go to standard error, as a compiler's do. What good packs hold goes to standard output. */
export function printReport({ ok, problems, packs }: PackReport, terminal: Terminal): void {
  for (const problem of problems) printProblem(problem, terminal);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors && countOf(errors, "error"), warnings && countOf(warnings, "warning")];
  const tally = counts.filter(Boolean).join(" and ");
  if (!ok) {
    terminal.warn(`Found ${tally}.`, "strong");
    return;
  }
  for (const pack of packs) {
    terminal.say(`${pack.id} is a good ${pack.game} pack.`, "good");
    terminal.lines(changesOf(pack).map((text) => ({ text: `  ${text}`, tone: "plain" })));
  }
  if (tally) terminal.say(`Found no error, and ${tally}.`, "warning");
}

/** For packs that are about to be played. An imported game may have dozens, which would bury its opening. */
export function printWarnings({ warnings }: LoadedPacks, terminal: Terminal): void {
  for (const warning of warnings.slice(0, WARNINGS_BEFORE_PLAY)) printProblem(warning, terminal);
  const more = warnings.length - WARNINGS_BEFORE_PLAY;
  if (more > 0) terminal.warn(`And ${countOf(more, "more warning")}, which "pack check" lists.\n`, "warning");
}

function printProblem(problem: LoadedPacks["warnings"][number], terminal: Terminal): void {
  terminal.warn(fitted(headingOf(problem), terminal.style), problem.severity === "error" ? "bad" : "warning");
  terminal.warn([...excerptOf(problem), ""].join("\n"));
}

/** Breaks between words for a person, but never inside a path, which an editor's terminal makes a link. */
function fitted(heading: string, { rich, width }: Style): string {
  const line = printable(heading);
  return rich && widthOf(line.split(" ", 1).join("")) <= width ? wrap(line, width) : line;
}

function changesOf({ tables, settings }: PackReport["packs"][number]): string[] {
  const verbs = [
    ["Adds", "added"],
    ["Overrides", "overridden"],
    ["Removes", "removed"],
  ] as const;
  const changes = verbs.flatMap(([verb, kind]) =>
    tables
      .filter((each) => each[kind].length > 0)
      .map(({ noun, table, [kind]: ids }) => `${verb} ${countOf(ids.length, noun, table)}: ${someOf(ids)}`),
  );
  if (settings.length > 0) changes.push(`Sets ${listWords(settings, "and")}`);
  return changes.length > 0 ? changes : ["It changes nothing yet."];
}
