import type { MatchRequest, MatchStatus, MatchSummary, QueueRequest } from "@turnlog/online/protocol";
import { clockText, matchFragment, resultOf, termsOf, titleOf } from "@turnlog/online-client";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRequest } from "../shell/backend/use-request.ts";
import { ErrorNotice } from "../shell/notice.tsx";
import { Banner } from "./shell/banner.tsx";
import { MatchTitle } from "./shell/names.tsx";
import { SignInForm } from "./shell/sign-in-form.tsx";
import { client, type Site, showMatch } from "./shell/site.ts";
import { SiteShell } from "./shell/site-shell.tsx";
import { usePolled } from "./shell/use-polled.ts";
import { type Entry, TeamPicker } from "./teams/team-picker.tsx";

const FEW = 5;
const LISTS = {
  open: { title: "Open matches", none: "Nobody is waiting for an opponent.", verb: "Join", every: 4000 },
  playing: { title: "Being played", none: "No match is under way.", verb: "Watch", every: 10_000 },
  over: { title: "Recent matches", none: "No match has been played yet.", verb: "View", every: 30_000 },
} as const;

const opens = (terms: Omit<MatchRequest, "team">) => async (team: QueueRequest) =>
  showMatch(await client.open({ ...team, ...terms }));

async function queue(team: QueueRequest): Promise<void> {
  const { match: id } = await client.queue(team);
  if (id === null) scrollTo(0, 0);
  else showMatch({ id });
}

const ENTRIES: readonly Entry[] = [
  { label: "Find a match", detail: "Against somebody near your rating", enter: queue },
  { label: "Challenge a friend", detail: "You get a link to send", enter: opens({ unlisted: true }) },
  { label: "Open a match", detail: "Anyone here can take it", enter: opens({}) },
  { label: "Practise", detail: "Against the bot, with no clock", enter: opens({ against: "bot" }) },
];

export function LobbyPage({ site }: { readonly site: Site }): JSX.Element {
  const { account, matches } = site.me;
  return (
    <SiteShell site={site}>
      <div class="lobby">
        <Banner scenery="meadow">
          <h1>{site.title}</h1>
          <p>Both choose at once, with {clockText(site.turnSeconds * 1000)} on the clock for each turn.</p>
        </Banner>
        <div class="main-column">
          {matches.length > 0 && <MatchList title="Your matches" verb="Return" matches={matches} />}
          <section class="panel stack" aria-label="Play">
            <h2>Play</h2>
            {account ? (
              <TeamPicker key={account.name} account={account.name} formats={site.formats} entries={ENTRIES}>
                {(team) => <ByName team={team} />}
              </TeamPicker>
            ) : (
              <SignInForm site={site} />
            )}
          </section>
        </div>
        <div class="main-column">
          {(["open", "playing", "over"] as const).map((status) => (
            <SiteMatches key={`${status} ${account?.name}`} status={status} own={matches} />
          ))}
        </div>
      </div>
    </SiteShell>
  );
}

function ByName({ team }: { readonly team: QueueRequest }): JSX.Element {
  const { busy, error, send } = useRequest();
  return (
    <form
      class="row by-name"
      onSubmit={(event) => {
        event.preventDefault();
        const challenge = String(new FormData(event.currentTarget).get("challenge"));
        send(() => opens({ challenge })(team));
      }}
    >
      <input
        name="challenge"
        aria-label="Whom to challenge"
        placeholder="A player's name"
        required
        autocomplete="off"
      />
      <button type="submit" class="button" aria-disabled={busy}>
        Challenge
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </form>
  );
}

function SiteMatches({ status, own }: { status: MatchStatus; own: readonly MatchSummary[] }): JSX.Element {
  const { title, none, verb, every } = LISTS[status];
  const wanted = useRef(FEW);
  const list = usePolled(() => firstMatches(status, wanted.current + 1), every);
  const matches = list.value?.filter(({ id }) => !own.some((each) => each.id === id)) ?? [];
  const showMore = (): void => {
    wanted.current += 4 * FEW;
    list.refresh();
  };
  return (
    <MatchList title={title} verb={verb} matches={matches.slice(0, wanted.current)}>
      {matches.length === 0 && (
        <p class="empty">{list.value ? none : list.error ? "The site does not answer." : "Loading…"}</p>
      )}
      {(list.value?.length ?? 0) > wanted.current && (
        <button type="button" class="more" onClick={showMore}>
          Show more
        </button>
      )}
    </MatchList>
  );
}

/** At least `count`, if there are so many. */
async function firstMatches(status: MatchStatus, count: number): Promise<MatchSummary[]> {
  const all: MatchSummary[] = [];
  for (let after: string | null | undefined; after !== null && all.length < count; ) {
    const page = await client.matches(status, after);
    all.push(...page.matches);
    after = page.next;
  }
  return all;
}

interface ListProps {
  readonly title: string;
  readonly verb: string;
  readonly matches: readonly MatchSummary[];
  readonly children?: ComponentChildren;
}

function MatchList({ title, verb, matches, children }: ListProps): JSX.Element {
  return (
    <section class="panel matches" aria-label={title}>
      <h2>{title}</h2>
      <ul class="battles">
        {matches.map((match) => (
          <li key={match.id}>
            <div>
              <span class="who">
                <MatchTitle match={match} />{" "}
                <small>{match.status === "over" ? resultOf(match) : termsOf(match)}</small>
              </span>
              <a class="button" href={matchFragment(match.id)} aria-label={`${verb}: ${titleOf(match)}`}>
                {verb}
              </a>
            </div>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
