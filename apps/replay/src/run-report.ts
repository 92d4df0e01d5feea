/** A run under challenges, in the terminal. */
import { type ChallengeRun, countOf, type Line, line, listWords, type RunMember } from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";

export function runLines({ challenges, catches, losses, ending, kept, statement }: ChallengeRun): Line[] {
  const names = listWords(
    challenges.map(({ name }) => name),
    "and",
  );
  return [
    line(`${names}: ${countOf(catches.length, "creature")}, ${losses.length} lost. ${ending}`, "strong"),
    line(statement, kept ? "good" : "warning"),
  ];
}

export function printMembers({ catches, losses }: ChallengeRun, terminal: Terminal): void {
  const cellsOf = ({ name, species, level, place }: RunMember): (string | number)[] => [
    name,
    species,
    level,
    place,
  ];
  const tables = [
    [["Joined", "Species", "Level", "At", "Since"], catches.map((each) => [...cellsOf(each), each.fate])],
    [["Lost", "Species", "Level", "At", "To"], losses.map((each) => [...cellsOf(each), each.foe ?? ""])],
  ] as const;
  for (const [headings, rows] of tables) {
    if (rows.length === 0) continue;
    terminal.table(headings, rows);
    terminal.say();
  }
}
