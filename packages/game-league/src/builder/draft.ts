import { type Build, readPaste, type Team } from "@turnlog/battle";
import type { FormatEntry } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type TeamProblem, TurnlogError } from "@turnlog/core";

/** A team that is being built. */
export interface Draft {
  readonly team: Team;
  readonly format: FormatEntry;
  readonly content: Content;
}

/** A blank text is a team that has nobody yet. */
export function readDraft(text: string, content: Content): { team: Team; problems: readonly TeamProblem[] } {
  if (text.trim() === "") return { team: [], problems: [] };
  const { creatures, problems } = readPaste(text, content);
  return { team: problems.length > 0 ? [] : creatures.map(({ build }) => build), problems };
}

export function memberAt({ team }: Draft, member: number): Build {
  const build = team[member];
  if (build === undefined) throw new TurnlogError(`The team has no creature number ${member + 1}.`);
  return build;
}
