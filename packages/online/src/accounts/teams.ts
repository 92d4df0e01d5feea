/** An account's teams, in a stream of their own. They need not be legal, or even whole. */
import { type EventOf, shape } from "@turnlog/core";
import * as Type from "typebox";
import { type KeptTeam, TEAM_NAME_LIMIT } from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import { eventGuard, type Fold } from "../streams/fold.ts";

const MOST_TEAMS = 50;
const MOST_CHARACTERS = 20_000;
const ID = /^[\w-]{1,40}$/;

const text = Type.String();
const schemas = {
  TeamSaved: shape({ id: text, name: text, format: text, team: text }),
  TeamDeleted: shape({ id: text }),
};

export type TeamEvent = EventOf<typeof schemas>;
/** By id. */
export type KeptTeams = Map<string, KeptTeam>;

export const teamsFold: Fold<KeptTeams, TeamEvent> = {
  snapshots: { version: 1, every: 50 },
  initial: () => new Map(),
  isEvent: eventGuard(schemas),
  evolve(teams, { type, data }) {
    if (type === "TeamSaved") teams.set(data.id, data);
    else teams.delete(data.id);
    return teams;
  },
};

export function saveTeam(teams: KeptTeams, { id, name, format, team }: KeptTeam): TeamEvent[] {
  if (!ID.test(id) || format.length > 64)
    throw new Rejection(
      "bad-request",
      "A team's id has 1 to 40 letters, digits or dashes, and its format at most 64.",
    );
  if (name.trim() === "" || [...name].length > TEAM_NAME_LIMIT)
    throw new Rejection("bad-name", `A team's name must have 1 to ${TEAM_NAME_LIMIT} characters.`);
  if (team.length > MOST_CHARACTERS)
    throw new Rejection("too-large", `A team can have at most ${MOST_CHARACTERS} characters.`);
  const kept = teams.get(id);
  if (kept === undefined && teams.size >= MOST_TEAMS)
    throw new Rejection("too-many", `An account can keep ${MOST_TEAMS} teams. Delete one first.`);
  const isSame = kept?.name === name && kept.format === format && kept.team === team;
  return isSame ? [] : [{ type: "TeamSaved", data: { id, name, format, team } }];
}

export function deleteTeam(teams: KeptTeams, id: string): TeamEvent[] {
  return teams.has(id) ? [{ type: "TeamDeleted", data: { id } }] : [];
}
