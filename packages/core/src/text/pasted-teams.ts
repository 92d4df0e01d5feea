/** A paste may hold several teams, as a backup of Showdown's teambuilder does. */
import { TurnlogError } from "../failures/errors.ts";
import { countOf, toLooseId } from "./text.ts";

export interface PastedTeam {
  /** Its title, or else "Team 2". */
  readonly name: string;
  /** Its own lines, after enough blank ones that they keep their numbers. */
  readonly text: string;
}

interface Section {
  readonly title: string;
  readonly start: number;
  readonly lines: string[];
}

const TEAMS_LISTED = 12;
const LONGEST_TITLE = 60;
const FIELDS_OF_A_PACKED_CREATURE = 12;
/** Fewer than a creature has, so that a packed line which was cut short is still told from a nickname. */
const PACKED = /^(?!#|\/\/)(?:[^|]*\|){5}/;
/** What a chat puts around a paste, a comment, or a rule across the page. */
const REMARK = /^(#|\/\/|```|[-=_*]*$)/;

/** Whether the line is a whole team in Showdown's packed format. */
export function isPackedTeam(line: string): boolean {
  return PACKED.test(line);
}

/** There is always one, though it may be empty. */
export function teamsInPaste(paste: string): [PastedTeam, ...PastedTeam[]] {
  const [first, ...others] = sectionsOf(paste)
    .filter(({ lines }) => lines.some((line) => !REMARK.test(line)))
    .map(({ title, start, lines }, index) => ({
      name: title.slice(0, LONGEST_TITLE) || `Team ${index + 1}`,
      text: "\n".repeat(start) + lines.join("\n"),
    }));
  return [first ?? { name: "Team 1", text: "" }, ...others];
}

/** By its number from 1, or else its name. `origin` is what an error calls the paste. */
export function pickTeam(teams: readonly PastedTeam[], wanted: string, origin: string): PastedTeam {
  const numbered = /^\d+$/.test(wanted) ? teams[Number(wanted) - 1] : undefined;
  const found = numbered ?? teams.find(({ name }) => toLooseId(name) === toLooseId(wanted));
  if (found) return found;
  const listed = teams.slice(0, TEAMS_LISTED).map(({ name }, index) => `${index + 1} "${name}"`);
  throw new TurnlogError(`There is no team "${wanted}" in ${origin}.`, {
    nextStep: `It holds ${countOf(teams.length, "team")}: ${listed.join(", ")}${teams.length > TEAMS_LISTED ? " and more" : ""}.`,
  });
}

function sectionsOf(paste: string): Section[] {
  const opening: Section = { title: "", start: 0, lines: [] };
  const sections = [opening];
  for (const [index, written] of paste.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    const current = sections.at(-1) ?? opening;
    const title = titleIn(line);
    if (title !== undefined) sections.push({ title, start: index + 1, lines: [] });
    else if (!isPackedTeam(line)) current.lines.push(line);
    else {
      const { name, team } = storedTeam(line);
      const heading = current.lines.every((each) => REMARK.test(each)) ? current.title : "";
      sections.push({ title: name || heading, start: index, lines: [team] });
      sections.push({ title: "", start: index + 1, lines: [] });
    }
  }
  // Beside titled or packed teams, untitled lines with no move among them are somebody's words about them.
  return sections.filter(
    ({ title, lines }) =>
      sections.length === 1 ||
      title ||
      lines.some((line) => isPackedTeam(line) || /^[-~*•–—] ?\p{L}/u.test(line)),
  );
}

/** `=== [gen8ou] Folder/Name ===`. */
function titleIn(line: string): string | undefined {
  if (!line.startsWith("===") || !line.endsWith("===") || !/[^=\s]/.test(line)) return undefined;
  return line
    .replaceAll("=", "")
    .trim()
    .replace(/^\[[^\]]*\]\s*(?=\S)/, "");
}

/** The teambuilder keeps a team as `gen8ou]Name|` and then its packed form. */
function storedTeam(line: string): { name: string; team: string } {
  const [head = "", ...rest] = line.split("|");
  const fields = line.slice(head.length).split("]", 1).join("").split("|").length;
  return fields > FIELDS_OF_A_PACKED_CREATURE
    ? { name: head.slice(head.indexOf("]") + 1), team: rest.join("|") }
    : { name: "", team: line };
}
