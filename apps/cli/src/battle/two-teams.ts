/** The two teams of a battle, from the names that were given for them. */
import {
  diceFor,
  listWords,
  otherSide,
  type PinnedContent,
  type Registry,
  type Side,
  type TeamFormat,
  TurnlogError,
  teamDice,
} from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import type { Cli } from "../context/cli.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";
import { RANDOM, teamGame } from "./team-game.ts";
import { findTeam, listProblems, readTeam, type TeamText } from "./team-text.ts";

/** Nothing stands for a random team. */
export type Given = Readonly<Record<Side, TeamText | undefined>>;

export async function findTeams(names: Readonly<Record<Side, string>>, cli: Cli): Promise<Given> {
  const find = async (name: string): Promise<TeamText | undefined> =>
    name === RANDOM ? undefined : findTeam(name, cli);
  return { player: await find(names.player), opponent: await find(names.opponent) };
}

/** A team from a save brings that save's content along, unless packs are named. */
export async function contentFor(
  given: Given,
  { pack }: { readonly pack?: readonly string[] },
  games: Registry,
): Promise<{ pinned: PinnedContent; packs?: LoadedPacks }> {
  const own = given.player?.pinned ?? given.opponent?.pinned;
  if (own && pack === undefined) return { pinned: own };
  const packs = await loadPacksFromDisk(pack ?? [], games, teamGame(games).game);
  return { pinned: packs.pinned, packs };
}

/** A random team takes the level of the one that it meets. */
export async function teamsFor(
  given: Given,
  { content }: PinnedContent,
  format: TeamFormat,
  seed: string,
  games: Registry,
): Promise<Record<Side, unknown>> {
  const { teams } = teamGame(games);
  const read = async (source: TeamText | undefined): Promise<unknown> => {
    if (source === undefined) return undefined;
    const { team, refusals } = await readTeam(source, content, games, format.id);
    if (refusals.length === 0) return team;
    const others = teams.formats(content).filter(({ id }) => {
      const reading = teams.read(source.text, content, id);
      return "team" in reading && reading.illegalities.length === 0;
    });
    const instead = listWords(
      others.map(({ id }) => id),
      "or",
    );
    throw new TurnlogError(listProblems(source, refusals), {
      nextStep: `${format.name} does not allow this team. Mend it${instead && `, or give --format ${instead}`}.`,
    });
  };
  const chosen = { player: await read(given.player), opponent: await read(given.opponent) };
  const teamFor = (side: Side): unknown => {
    const other = chosen[otherSide(side)];
    const level = other === undefined ? undefined : teams.levelOf(other);
    return chosen[side] ?? teams.random(content, teamDice(diceFor(seed), side), level, format.id);
  };
  return { player: teamFor("player"), opponent: teamFor("opponent") };
}
