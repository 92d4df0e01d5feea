import { hashText } from "@turnlog/core";
import { isPractice } from "@turnlog/online/protocol";
import { type FollowedMatch, matchFragment, nameAt, ratingsOf, resultOf } from "@turnlog/online-client";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { queryOf } from "../../../wire/route.ts";
import { useGuard } from "../../play/game/presses.ts";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";
import { client, LADDER_FRAGMENT, showMatch } from "../shell/site.ts";
import { replayOf, Verdict } from "./verdict.tsx";

interface Props {
  readonly match: FollowedMatch;
}

/** How a battle ended, and where to go from there. */
export function Result({ match }: Props): JSX.Element {
  const { id, seat, rematch } = match;
  const { busy, error, send } = useRequest();
  const guard = useGuard([]);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const offeredBy =
    rematch && !rematch.accepted && rematch.by !== seat ? nameAt(match, rematch.by) : undefined;
  const hasLog = seat !== null || !isPractice(match);
  const playAgain = async (): Promise<void> => showMatch(await client.rematch(id));
  return (
    <>
      <h2 ref={heading} class="asked" tabIndex={-1}>
        {resultOf(match, seat)} <small>{ratingsOf(match)}</small>
      </h2>
      {seat && <Verdict id={id} seat={seat} />}
      <p class="rematch-offer" role="status">
        {offeredBy && `${offeredBy} offers a rematch.`}
      </p>
      <div class="row">
        {seat && !rematch?.accepted && (
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => guard.take() === "answer" && send(playAgain)}
          >
            {offeredBy ? "Accept the rematch" : "Rematch"}
          </button>
        )}
        {seat && rematch && offeredBy && (
          <button type="button" class="button" onClick={() => send(() => client.decline(rematch.id))}>
            Decline
          </button>
        )}
        {rematch?.accepted && (
          <a class="button primary" href={matchFragment(rematch.id)}>
            Go to the rematch
          </a>
        )}
        {hasLog && (
          <a class="button" href={replayOf(id, { battle: 1, side: seat ?? undefined })}>
            <Icon name="play" />
            Replay and analysis
          </a>
        )}
        <a class="button" href={LADDER_FRAGMENT + queryOf({ format: match.format.id })}>
          <Icon name="ladder" />
          Ladder
        </a>
        <a class="button" href="#/">
          Lobby
        </a>
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
      {hasLog && <Dice match={match} />}
    </>
  );
}

function Dice({ match: { id, seed, seedHash } }: Props): JSX.Element {
  const holds = seed !== null && hashText(seed) === seedHash;
  return (
    <details class="aside" open={!holds}>
      <summary>Check the dice</summary>
      <div class="stack">
        <p>
          The site gave the hash <code>{seedHash}</code> before the match, and now gives the seed{" "}
          <code>{seed}</code>. <b>{holds ? "They agree." : "They do not agree."}</b>
        </p>
        <p>
          <code>turnlog replay verify</code> checks every roll and random team in{" "}
          <a href={`api/matches/${id}/log`} download={`match-${id}.jsonl`}>
            the log
          </a>{" "}
          against that seed.
        </p>
      </div>
    </details>
  );
}
