import type { JSX } from "preact";
import { Pending } from "../ui/notice.tsx";
import { client, type Site } from "./site.ts";
import { SiteShell } from "./site-shell.tsx";
import { usePolled } from "./use-polled.ts";

const LADDER_MILLISECONDS = 15_000;

export function LadderPage({ site }: { readonly site: Site }): JSX.Element {
  const ladder = usePolled(() => client.ladder(), LADDER_MILLISECONDS);
  const players = ladder.value?.players;
  return (
    <SiteShell site={site} title="Ladder" subtitle="Matches between two people are rated">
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
                    <bdi>{name}</bdi>
                  </th>
                  <td>
                    <b>{Math.round(rating)}</b>
                  </td>
                  <td>{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {players.length === 0 && <p class="empty">Nobody is on the ladder yet. Challenge a friend!</p>}
        </section>
      ) : (
        <Pending of={ladder} />
      )}
    </SiteShell>
  );
}
