import type { PlayerHistory, RatingHistory } from "@turnlog/ladder";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fragmentOf } from "../../route.ts";
import { fetchLadder } from "../server/api.ts";
import { useCurrent } from "../server/use-current.ts";
import { Command } from "../ui/command.tsx";
import { Notice, Pending } from "../ui/notice.tsx";
import { Shell } from "../ui/shell.tsx";
import { useKeptScroll } from "../ui/use-kept-scroll.ts";
import { originOf } from "./origin.ts";
import { PlayerCard } from "./player-card.tsx";

const PLAYERS_AT_ONCE = 50;

export function LadderPage({ player }: { readonly player: string | undefined }): JSX.Element {
  const ladder = useCurrent("battles", fetchLadder);
  useKeptScroll(ladder.value !== undefined);
  return (
    <Shell title="Ladder" subtitle="Every finished battle, rated once" live={ladder.live}>
      {ladder.value?.leftOut.map(({ save, from, reason }) => (
        <Notice
          key={save}
          error={`The battles of "${save}" from revision ${from} on are not rated.`}
          nextStep={reason}
        />
      ))}
      {ladder.value ? <Ladder ladder={ladder.value} chosen={player} /> : <Pending of={ladder} />}
    </Shell>
  );
}

function Ladder({ ladder, chosen }: { ladder: RatingHistory; chosen: string | undefined }): JSX.Element {
  const { players, startingRating } = ladder;
  const [shown, setShown] = useState(PLAYERS_AT_ONCE);
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  if (!player) {
    return (
      <div class="pending">
        <h2>Nobody is on the ladder yet</h2>
        <p>
          Finish a rated battle to get on it, or let two saves fight with <Command>turnlog duel</Command>.
        </p>
        <a class="button primary" href="#/">
          Start a game
        </a>
      </div>
    );
  }
  return (
    <div class="ladder">
      <PlayerCard key={player.id} player={player} players={players} startingRating={startingRating} />
      <section class="panel" aria-label="Standings">
        <table>
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Player</th>
              <th scope="col">Rating</th>
              <th scope="col" class="roomy">
                Games
              </th>
              <th scope="col">
                <abbr title="Wins, draws and losses">W–D–L</abbr>
              </th>
            </tr>
          </thead>
          <tbody>
            {players.slice(0, shown).map((each) => (
              <Row key={each.id} player={each} chosen={each === player} />
            ))}
          </tbody>
        </table>
        {players.length > shown && (
          <button type="button" class="more" onClick={() => setShown(shown + PLAYERS_AT_ONCE)}>
            Show more
          </button>
        )}
      </section>
    </div>
  );
}

function Row({ player, chosen }: { readonly player: PlayerHistory; readonly chosen: boolean }): JSX.Element {
  const { id, rank, name, status, rating, games, wins, draws, losses } = player;
  return (
    <tr class={chosen ? "chosen" : undefined}>
      <td>
        <span class={`rank rank-${rank}`}>{rank}</span>
      </td>
      <th scope="row" class="who">
        <a
          href={fragmentOf({ page: "ladder", player: id })}
          aria-current={chosen}
          onClick={() => scrollTo(0, 0)}
        >
          <bdi>{name}</bdi>
        </a>
        <small>{[originOf(player), ...(status === "established" ? [] : [status])].join(" · ")}</small>
      </th>
      <td>
        <b>{Math.round(rating)}</b>
      </td>
      <td class="roomy">{games}</td>
      <td>
        {wins}–{draws}–{losses}
      </td>
    </tr>
  );
}
