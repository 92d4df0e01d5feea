import { otherSide, type Side } from "@turnlog/core";
import type { FollowedMatch } from "@turnlog/online-client";
import type { JSX } from "preact";
import { PlayerName } from "../shell/names.tsx";
import { Clock } from "./clock.tsx";

/** Who has chosen, and how long the others have. */
export function Seats({ match }: { readonly match: FollowedMatch }): JSX.Element {
  const near = match.seat ?? "player";
  const seatOf = (side: Side): JSX.Element => {
    const isChoosing = match.waitingFor.includes(side);
    const player = match.players[side];
    return (
      <div class={isChoosing ? "competitor" : "competitor ready"} role="status">
        <span>
          <b>{player && <PlayerName player={player} />}</b>{" "}
          {player?.rating && <small>{Math.round(player.rating)}</small>}
        </span>{" "}
        <span class="state">{isChoosing ? "is choosing" : "is ready"}</span>
      </div>
    );
  };
  return (
    <section class="panel seats" aria-label="Players">
      {seatOf(near)}
      {match.dueAt === null ? <span /> : <Clock dueAt={match.dueAt} />}
      {seatOf(otherSide(near))}
    </section>
  );
}
