import { type Invitation, isPractice, type Me, RANDOM_TEAM } from "@turnlog/online/protocol";
import { invitationOf, matchFragment, matchIdIn, termsOf, titleOf } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";
import { client, showMatch } from "./site.ts";

/** Whatever wants the player, on every page but its own: the queue, invitations, and matches whose clock is running. */
export function Calls({ me: { queue, invitations, matches } }: { readonly me: Me }): JSX.Element {
  const { error, send } = useRequest();
  const shown = matchIdIn(location.hash);
  const accept = async ({ id, rematchOf, randomTeams }: Invitation): Promise<void> => {
    if (rematchOf !== null) await client.rematch(rematchOf);
    else if (randomTeams) await client.join(id, { team: RANDOM_TEAM });
    showMatch({ id });
  };
  return (
    <div class="calls" role="status">
      {queue && (
        <div class="panel row">
          <span class="who">
            <b>Looking for an opponent…</b> <small>{queue.format.name}. You can look around meanwhile.</small>
          </span>
          <button type="button" class="button" onClick={() => send(() => client.leaveQueue())}>
            Stop looking
          </button>
        </div>
      )}
      {invitations
        .filter(({ id, rematchOf }) => id !== shown && rematchOf !== shown)
        .map((invitation) => (
          <div key={invitation.id} class="panel row">
            <span class="who">
              <b>{invitationOf(invitation)}</b> <small>{termsOf(invitation)}</small>
            </span>
            <button type="button" class="button primary" onClick={() => send(() => accept(invitation))}>
              Accept
            </button>
            <button type="button" class="button" onClick={() => send(() => client.decline(invitation.id))}>
              Decline
            </button>
          </div>
        ))}
      {matches
        .filter((match) => match.status === "playing" && !isPractice(match) && match.id !== shown)
        .map((match) => (
          <div key={match.id} class="panel row">
            <span class="who">
              <b>{titleOf(match)}</b> <small>Your clock is running.</small>
            </span>
            <a class="button primary" href={client.url + matchFragment(match.id)}>
              Go to the match
            </a>
          </div>
        ))}
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
