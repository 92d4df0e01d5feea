/** What a site's history costs. Its events are written straight to the store, since playing them would take an hour. */
import { randomUUID } from "node:crypto";
import type { GameEvent } from "@turnlog/core";
import type { Profile } from "@turnlog/online/protocol";
import { expectLength } from "@turnlog/store";
import { openStore } from "@turnlog/store/node";
import { checksumOf, type Figure, milliseconds, whole } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";
import { Player } from "../site/player.ts";
import { ServerProcess } from "../site/servers.ts";

const SIZES = [
  { accounts: 76, matches: 10_000 },
  { accounts: 760, matches: 100_000 },
];
const BATCH = 1000;
const PROFILES = 50;

const nameOf = (number: number): string => `Player ${number}`;

function* lobbyEvents(accounts: number, matches: number): Generator<GameEvent> {
  const standing = { rating: 1000, gamesPlayed: 1, pro: false };
  for (let number = 0; number < matches; number++) {
    const id = number.toString(16).padStart(20, "0");
    const [player, opponent] = [number, number + 1].map((each) => ({
      name: nameOf(each % accounts),
      rating: 1000,
    }));
    const result = {
      winner: "player",
      ending: "played",
      standings: { player: standing, opponent: standing },
    };
    yield { type: "MatchListed", data: { id, by: player?.name } };
    yield { type: "MatchStaked", data: { id, by: opponent?.name } };
    yield {
      type: "MatchClosed",
      data: { id, players: { player, opponent }, level: 100, openedAt: "", ...result },
    };
  }
}

async function fill(location: string, accounts: number, matches: number): Promise<void> {
  const store = await openStore(location);
  const metadata = { at: new Date().toISOString() };
  const write = async (stream: string, all: readonly GameEvent[]): Promise<void> => {
    for (let done = 0; done < all.length; done += BATCH) {
      const events = all.slice(done, done + BATCH).map((event) => ({ ...event, id: randomUUID(), metadata }));
      await store.append(stream, expectLength(done), events);
    }
  };
  const created = (_: unknown, number: number): GameEvent => ({
    type: "AccountCreated",
    data: { name: nameOf(number), passwordHash: "" },
  });
  await write("turnlog-accounts", Array.from({ length: accounts }, created));
  await write("turnlog-lobby", [...lobbyEvents(accounts, matches)]);
  await store.close();
}

export async function largeSite(workshop: Workshop): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { accounts, matches } of SIZES) {
    const store = workshop.newStore();
    await fill(store, accounts, matches);
    // The first start reads every event, as a running site does over time.
    await (await ServerProcess.start(store)).kill();
    const began = performance.now();
    const server = await ServerProcess.start(store);
    try {
      const visitor = new Player(server.url);
      await visitor.call("/ladder");
      const ready = performance.now();
      let shown = 0;
      for (let number = 0; number < PROFILES; number++)
        shown += (await visitor.call<Profile>(`/players?name=${encodeURIComponent(nameOf(number))}`)).matches
          .length;
      const [restart, profile] = [(ready - began) / 1000, (performance.now() - ready) / 1000 / PROFILES];
      figures.push({
        what: `A restart and a profile, with ${whole(accounts)} accounts and ${whole(matches)} finished matches`,
        measured: `${milliseconds(restart)}, ${milliseconds(profile)}`,
        target: "2 s",
        holds: restart < 2,
        checksum: checksumOf(shown),
      });
    } finally {
      await server.kill();
    }
  }
  return figures;
}
