import { hashText, type Registry } from "@turnlog/core";
import {
  type AccountEvent,
  type Accounts,
  accountsFold,
  type KeptTeams,
  type Lobby,
  type LobbyEvent,
  lobbyFold,
  type TeamEvent,
  teamsFold,
} from "@turnlog/online";
import { Contents } from "@turnlog/saves";
import type { EventStore } from "@turnlog/store";
import { FoldedStream } from "./folded-stream.ts";
import { Follower } from "./follower.ts";
import { MatchStreams } from "./match-streams.ts";
import type { Outages } from "./outages.ts";

export type AccountStream = FoldedStream<Accounts, AccountEvent>;

/** What a server knows of the store. All of it can be read again, so a server may die at any moment. */
export interface SiteState {
  readonly store: EventStore;
  readonly contents: Contents;
  readonly accounts: AccountStream;
  readonly lobby: FoldedStream<Lobby, LobbyEvent>;
  readonly matches: MatchStreams;
  readonly follower: Follower;
  readonly outages: Outages;
}

export function accountStreamIn(store: EventStore): AccountStream {
  return new FoldedStream(store, "turnlog-accounts", accountsFold);
}

/** No server holds these, so each is read when it is asked for. */
export function teamStreamIn(store: EventStore, account: string): FoldedStream<KeptTeams, TeamEvent> {
  return new FoldedStream(store, `turnlog-teams-${hashText(account).slice(0, 32)}`, teamsFold);
}

export async function openSiteState(
  store: EventStore,
  games: Registry,
  outages: Outages,
): Promise<SiteState> {
  const contents = new Contents(store);
  const accounts = accountStreamIn(store);
  const lobby = new FoldedStream(store, "turnlog-lobby", lobbyFold);
  const matches = new MatchStreams(store, games, contents, outages);
  // Following starts before any stream is read, so that no event falls between the two.
  const follower = await Follower.start(
    store,
    (stream) => matches.held(stream) ?? [accounts, lobby].find(({ name }) => name === stream),
  );
  await Promise.all([accounts.current(), lobby.current()]);
  return { store, contents, accounts, lobby, matches, follower, outages };
}
