import { type Competitor, DELETED_NAME, type MatchSummary } from "@turnlog/online/protocol";
import type { JSX } from "preact";
import { profileFragment } from "./site.ts";

/** It leads to the player's profile, if they have one. */
export function PlayerName({ player: { name, rating } }: { readonly player: Competitor }): JSX.Element {
  const text = <bdi>{name}</bdi>;
  return rating === null || name === DELETED_NAME ? (
    text
  ) : (
    <a class="player-name" href={profileFragment(name)}>
      {text}
    </a>
  );
}

export function MatchTitle({
  match: {
    players: { player, opponent },
  },
}: {
  readonly match: MatchSummary;
}): JSX.Element {
  return (
    <b>
      <PlayerName player={player} />
      {opponent ? (
        <>
          {" "}
          vs <PlayerName player={opponent} />
        </>
      ) : (
        "'s challenge"
      )}
    </b>
  );
}
