import { newestOfEach } from "@turnlog/core";
import type { PlayerHistory, RatingHistory } from "@turnlog/ladder";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fragmentOf } from "../../../wire/route.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useCurrent } from "../../shell/backend/use-current.ts";
import { Command } from "../../shell/command.tsx";
import { useGames } from "../../shell/games-context.ts";
import { Notice, Pending } from "../../shell/notice.tsx";
import { Shell } from "../../shell/shell.tsx";
import { useKeptScroll } from "../../shell/use-kept-scroll.ts";
import { originOf } from "./origin.ts";
import { PlayerCard } from "./player-card.tsx";

const PLAYERS_AT_ONCE = 50;

interface Props {
  /** By default, the first that has a ladder. */
  readonly game: string | undefined;
  readonly player: string | undefined;
}

export function LadderPage({ game, player }: Props): JSX.Element {
  // Asking with `in` needs none of a game's code.
  const rated = newestOfEach(useGames()).filter((each) => "ratings" in each);
  const shown = rated.find(({ id }) => id === game) ?? rated[0];
  const backend = useBackend();
  const ladder = useCurrent("battles", () => backend.ladder({ game }));
  const tabs = (
    <nav class="segments" aria-label="Game">
      {rated.map(({ id, title }) => (
        <a
          key={id}
          href={fragmentOf({ page: "ladder", game: id })}
          aria-current={id === shown?.id ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
  useKeptScroll(ladder.value !== undefined);
  return (
    <Shell title="Ladder" subtitle="Every finished battle, rated once" live={ladder.live} actions={tabs}>
      {ladder.value?.leftOut.map(({ save, from, reason }) => (
        <Notice
          key={save}
          error={`The battles of "${save}" from revision ${from} on are not rated.`}
          nextStep={reason}
        />
      ))}
      {ladder.value ? (
        <Ladder
          ladder={ladder.value}
          game={game}
          chosen={player}
          hasDuels={backend.terminal !== undefined && shown !== undefined && "duels" in shown}
        />
      ) : (
        <Pending of={ladder} />
      )}
    </Shell>
  );
}

interface LadderProps {
  readonly ladder: RatingHistory;
  readonly game: string | undefined;
  readonly chosen: string | undefined;
  readonly hasDuels: boolean;
}

function Ladder({ ladder, game, chosen, hasDuels }: LadderProps): JSX.Element {
  const { players, startingRating } = ladder;
  const [shown, setShown] = useState(PLAYERS_AT_ONCE);
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  if (!player) {
    return (
      <div class="pending">
        <h2>Nobody is on the ladder yet</h2>
        <p>
          Finish a rated battle to get on it
          {hasDuels && (
            <>
              , or let two saves fight with <Command>turnlog duel</Command>
            </>
          )}
          .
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
              <Row key={each.id} game={game} player={each} chosen={each === player} />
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

interface RowProps {
  readonly game: string | undefined;
  readonly player: PlayerHistory;
  readonly chosen: boolean;
}

function Row({ game, player, chosen }: RowProps): JSX.Element {
  const { id, rank, name, status, rating, games, wins, draws, losses } = player;
  return (
    <tr class={chosen ? "chosen" : undefined}>
      <td>
        <span class={`rank rank-${rank}`}>{rank}</span>
      </td>
      <th scope="row" class="who">
        <a
          href={fragmentOf({ page: "ladder", game, player: id })}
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
