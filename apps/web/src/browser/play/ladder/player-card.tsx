import { countOf } from "@turnlog/core";
import type { PlayerHistory, RatingPoint } from "@turnlog/ladder";
import { Plot } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fragmentOf, type Route } from "../../../wire/route.ts";
import { navigate } from "../../shell/address.ts";
import { originOf } from "./origin.ts";

const MOST_POINTS_DRAWN = 400;
const BATTLES_AT_ONCE = 20;
const AXIS_STEP = 20;

interface Props {
  readonly player: PlayerHistory;
  /** Everybody on the ladder. */
  readonly players: readonly PlayerHistory[];
  readonly startingRating: number;
}

/** A player's rating after each of their battles, and the way to each of those. */
export function PlayerCard({ player, players, startingRating }: Props): JSX.Element {
  const { name, rating, history } = player;
  const [shown, setShown] = useState(BATTLES_AT_ONCE);
  const ratings = [startingRating, ...history.map((point) => point.rating)];
  const stride = Math.ceil(ratings.length / MOST_POINTS_DRAWN);
  const points = ratings
    .map((y, x) => ({ x, y }))
    .filter(({ x }) => x % stride === 0 || x === history.length);
  const heights = points.map(({ y }) => y / AXIS_STEP);
  const least = Math.floor(Math.min(...heights) - 0.1) * AXIS_STEP;
  const most = Math.ceil(Math.max(...heights) + 0.1) * AXIS_STEP;
  const battles = history.map((point, index) => ({ point, change: point.rating - (ratings[index] ?? 0) }));
  const open = (games: number): void => {
    const route = routeTo(history[games - 1]);
    if (route) navigate(route);
  };
  return (
    <section class="panel chart player-card" aria-label="Rating over time">
      <h2>
        <bdi>{name}</bdi> <b>{Math.round(rating)}</b> <small>{originOf(player)}</small>
      </h2>
      <div class="with-axis">
        <div class="axis" aria-hidden="true">
          <span>{most}</span>
          <span>{(least + most) / 2}</span>
          <span>{least}</span>
        </div>
        <Plot
          label={`From ${startingRating} to ${Math.round(rating)} in ${countOf(history.length, "battle")}`}
          series={[{ name: "chance", points, filled: true }]}
          x={[0, history.length]}
          y={[least, most]}
          onPick={open}
        />
      </div>
      <h3>Battles, the latest first</h3>
      <ol class="battles">
        {battles
          .slice(-shown)
          .reverse()
          .map(({ point, change }) => (
            <BattleLink
              key={point.order}
              point={point}
              change={change}
              opponent={players.find(({ id }) => id === point.opponent.id)}
            />
          ))}
      </ol>
      {history.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 2)}>
          Show earlier battles
        </button>
      )}
    </section>
  );
}

interface LinkProps {
  readonly point: RatingPoint;
  readonly change: number;
  readonly opponent: PlayerHistory | undefined;
}

function BattleLink({ point, change, opponent }: LinkProps): JSX.Element {
  const route = routeTo(point);
  return (
    <li>
      <a href={route && fragmentOf(route)}>
        <span class={`result ${point.result}`}>{point.result}</span>
        <span class="who">
          <bdi>{point.opponent.name}</bdi>
          {opponent?.kind === "trainer" && `, ${originOf(opponent)}`}
          <small>
            {point.save === null ? "Its save was removed" : `Battle ${point.battle} of ${point.save}`}
          </small>
        </span>
        <small>
          {change < 0 ? "−" : "+"}
          {Math.abs(change).toFixed(1)}
        </small>
        <b>{Math.round(point.rating)}</b>
      </a>
    </li>
  );
}

function routeTo(point: RatingPoint | undefined): Route | undefined {
  if (!point || point.save === null) return undefined;
  return { page: "watch", source: { kind: "save", name: point.save }, at: point.from };
}
