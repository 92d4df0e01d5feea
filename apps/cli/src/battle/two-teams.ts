/** The two teams of a battle, from the names that were given for them. */
import { diceFor, otherSide, type PinnedContent, type Registry, type Side, teamDice } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import type { Cli } from "../cli.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";
import { RANDOM, teamGame } from "./team-game.ts";
import { findTeam, readTeam, type TeamText } from "./team-text.ts";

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
export function teamsFor(
  given: Given,
  { content }: PinnedContent,
  seed: string,
  games: Registry,
): Record<Side, unknown> {
  const { teams } = teamGame(games);
  const read = (side: Side): unknown => given[side] && readTeam(given[side], content, games).team;
  const chosen = { player: read("player"), opponent: read("opponent") };
  const teamFor = (side: Side): unknown => {
    const other = chosen[otherSide(side)];
    const level = other === undefined ? undefined : teams.levelOf(other);
    return chosen[side] ?? teams.random(content, teamDice(diceFor(seed), side), level);
  };
  return { player: teamFor("player"), opponent: teamFor("opponent") };
}
