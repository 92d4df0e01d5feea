import { otherSide, type Side } from "@turnlog/core";
import { type FollowedMatch, nameAt } from "@turnlog/online-client";
import type { JSX } from "preact";
import { Clock } from "./clock.tsx";

/** Who has chosen, and how long the others have. */
export function Seats({ match }: { readonly match: FollowedMatch }): JSX.Element {
  const near = match.seat ?? "player";
  const seatOf = (side: Side): JSX.Element => {
    const isChoosing = match.waitingFor.includes(side);
    const rating = match.players[side]?.rating;
    return (
      <div class={isChoosing ? "competitor" : "competitor ready"} role="status">
        <span>
          <b>
            <bdi>{nameAt(match, side)}</bdi>
          </b>{" "}
          {rating && <small>{Math.round(rating)}</small>}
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
