import { countOf } from "@turnlog/core";
import type { MatchSummary } from "@turnlog/online/protocol";
import { resultOf, termsOf } from "@turnlog/online-client";
import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { queryOf } from "../../wire/route.ts";
import { Pending } from "../shell/notice.tsx";
import { replayOf } from "./match/verdict.tsx";
import { MatchTitle } from "./shell/names.tsx";
import { client, LADDER_FRAGMENT, type Site, showMatch } from "./shell/site.ts";
import { SiteShell } from "./shell/site-shell.tsx";
import { TeamPicker } from "./teams/team-picker.tsx";

export function ProfilePage({
  site,
  name: typed,
}: {
  readonly site: Site;
  readonly name: string;
}): JSX.Element {
  const loaded = useLoaded(() => client.profile(typed), [typed]);
  const { account } = site.me;
  if (!loaded.value)
    return (
      <SiteShell site={site} title="Player">
        <Pending of={loaded} />
      </SiteShell>
    );
  const { name, joinedAt, ratings, matches, next } = loaded.value;
  return (
    <SiteShell site={site} title={name} subtitle={`Here since ${dateOf(joinedAt)}`}>
      <div class="main-column narrow">
        <section class="panel matches" aria-label="Ratings">
          <h2>Ratings</h2>
          <ul class="battles">
            {ratings.map(({ format, rating, games }) => (
              <li key={format.id}>
                <a href={LADDER_FRAGMENT + queryOf({ format: format.id })}>
                  <span class="who">
                    <b>{format.name}</b> <small>{countOf(games, "game")}</small>
                  </span>
                  <b>{Math.round(rating)}</b>
                </a>
              </li>
            ))}
          </ul>
          {ratings.length === 0 && <p class="empty">No rated match yet.</p>}
        </section>
        {account && account.name !== name && (
          <section class="panel stack" aria-label="Challenge">
            <TeamPicker
              account={account.name}
              formats={site.formats}
              entries={[
                {
                  label: `Challenge ${name}`,
                  detail: "They are told, if they are here",
                  enter: async (team) => showMatch(await client.open({ ...team, challenge: name })),
                },
              ]}
            />
          </section>
        )}
        <section class="panel matches" aria-label="Matches">
          <h2>Matches</h2>
          <ul class="battles">
            <Played name={name} matches={matches} next={next} />
          </ul>
          {matches.length === 0 && <p class="empty">None against another player yet.</p>}
        </section>
      </div>
    </SiteShell>
  );
}

interface PlayedProps {
  readonly name: string;
  readonly matches: readonly MatchSummary[];
  readonly next: string | null;
}

function Played({ name, matches, next }: PlayedProps): JSX.Element {
  const [wantsMore, setWantsMore] = useState(false);
  const older = useLoaded(
    async () => (wantsMore && next !== null ? client.profile(name, next) : undefined),
    [wantsMore],
  );
  return (
    <>
      {matches.map((match) => {
        const side = match.players.player.name === name ? "player" : "opponent";
        const outcome = match.winner === null ? "drawn" : match.winner === side ? "won" : "lost";
        return (
          <li key={match.id}>
            <div>
              <span class={`result ${outcome}`} title={resultOf(match)}>
                {outcome}
              </span>
              <span class="who">
                <MatchTitle match={match} />{" "}
                <small>
                  {dateOf(match.openedAt)}. {termsOf(match)}
                </small>
              </span>
              <a class="button" href={replayOf(match.id, { battle: 1, side })}>
                Replay
              </a>
            </div>
          </li>
        );
      })}
      {older.value ? (
        <Played {...older.value} />
      ) : (
        next !== null && (
          <li>
            <button
              type="button"
              class="more"
              onClick={() => {
                setWantsMore(true);
                older.retry();
              }}
            >
              Show more
            </button>
          </li>
        )
      )}
    </>
  );
}

function dateOf(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
