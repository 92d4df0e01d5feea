import type { JSX } from "preact";
import { queryOf } from "../../wire/route.ts";
import { Pending } from "../shell/notice.tsx";
import { PlayerName } from "./shell/names.tsx";
import { client, LADDER_FRAGMENT, type Site } from "./shell/site.ts";
import { SiteShell } from "./shell/site-shell.tsx";
import { usePolled } from "./shell/use-polled.ts";

const LADDER_MILLISECONDS = 15_000;

export function LadderPage({
  site,
  format,
}: {
  readonly site: Site;
  readonly format: string | undefined;
}): JSX.Element {
  const ladder = usePolled(() => client.ladder(format), LADDER_MILLISECONDS);
  const players = ladder.value?.players;
  return (
    <SiteShell site={site} title="Ladder" subtitle="Matches between two people are rated">
      {site.formats.length > 1 && (
        <select
          class="narrow"
          aria-label="Format"
          value={format ?? site.formats[0]?.id}
          onChange={({ currentTarget }) =>
            location.replace(LADDER_FRAGMENT + queryOf({ format: currentTarget.value }))
          }
        >
          {site.formats.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {players ? (
        <section class="panel ladder narrow" aria-label="Standings">
          <table>
            <thead>
              <tr>
                {["Rank", "Player", "Rating", "Games"].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {players.map(({ name, rating, games }, index) => (
                <tr key={name} class={name === site.me.account?.name ? "chosen" : undefined}>
                  <td>
                    <span class={`rank rank-${index + 1}`}>{index + 1}</span>
                  </td>
                  <th scope="row" class="who">
                    <PlayerName player={{ name, rating }} />
                  </th>
                  <td>
                    <b>{Math.round(rating)}</b>
                  </td>
                  <td>{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {players.length === 0 && <p class="empty">Nobody is on the ladder yet. Find a match!</p>}
        </section>
      ) : (
        <Pending of={ladder} />
      )}
    </SiteShell>
  );
}
