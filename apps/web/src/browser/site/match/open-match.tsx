import { CANCEL, type TeamRequest } from "@turnlog/online/protocol";
import {
  CHOICE_DELAYED,
  type FollowedMatch,
  matchFragment,
  nameAt,
  resultOf,
  termsOf,
} from "@turnlog/online-client";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useGuard } from "../../play/game/presses.ts";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";
import { Banner } from "../shell/banner.tsx";
import { SignInForm } from "../shell/sign-in-form.tsx";
import { client, type Site } from "../shell/site.ts";
import { TeamPicker } from "../teams/team-picker.tsx";
import { Clock } from "./clock.tsx";
import { useChoice } from "./use-choice.ts";

interface Props {
  readonly site: Site;
  readonly match: FollowedMatch;
}

/** A match with no battle: one that waits for a second player, or never got one. */
export function OpenMatch({ site, match }: Props): JSX.Element {
  const { id, status, seat, format, dueAt } = match;
  const { account, invitations } = site.me;
  const { error, send } = useRequest();
  const offered = site.formats.find((each) => each.id === format.id) ?? {
    ...format,
    description: null,
    dealsTeams: false,
  };
  const join = {
    label: "Join the match",
    detail: termsOf(match),
    enter: (team: TeamRequest) => client.join(id, team),
  };
  const heading = seat ? "Waiting for an opponent" : `${nameAt(match, "player")} wants to battle`;
  return (
    <div class="main-column narrow">
      <Banner scenery="arena">
        <h2>{status === "over" ? resultOf(match) : heading}</h2>
        {dueAt !== null && (
          <p>
            The match stays open for <Clock dueAt={dueAt} />
          </p>
        )}
      </Banner>
      {status === "over" ? (
        <a class="button primary" href="#/">
          Lobby
        </a>
      ) : (
        <section class="panel stack" aria-label="This match">
          {seat && <Invitation site={site} match={match} />}
          {!seat &&
            (account ? (
              <TeamPicker account={account.name} formats={[offered]} match={match} entries={[join]} />
            ) : (
              <SignInForm site={site} />
            ))}
          {invitations.some((each) => each.id === id) && (
            <button type="button" class="button" onClick={() => send(() => client.decline(id))}>
              Decline
            </button>
          )}
          {error !== undefined && <ErrorNotice error={error} />}
        </section>
      )}
    </div>
  );
}

function Invitation({ site: { publicUrl }, match: { id, step, invited } }: Props): JSX.Element {
  const link = (publicUrl === null ? client.url : `${publicUrl}/`) + matchFragment(id);
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const { error, send } = useRequest();
  const guard = useGuard([]);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // A page has the clipboard only under https, and a club's own network may well have none.
    if (isSecureContext) await navigator.clipboard.writeText(link);
    setCopied(isSecureContext || document.execCommand("copy"));
  };
  const cancelling = useChoice(id);
  const cancel = (): void =>
    cancelling.choose({ step, choice: CANCEL }, () => {
      location.hash = "#/";
    });
  const failure = error ?? cancelling.error;
  return (
    <>
      <p>
        {invited === null
          ? "Send this link. The battle starts as soon as somebody joins."
          : `${invited} is told on any page of this site. You can also send them this link.`}
      </p>
      <div class="row link">
        <input ref={field} aria-label="Link to this match" readOnly value={link} />
        <button type="button" class="button primary" onClick={() => send(copy)}>
          <span aria-live="polite">{isCopied ? "Copied" : "Copy"}</span>
        </button>
      </div>
      {failure !== undefined && <ErrorNotice error={failure} />}
      {cancelling.isDelayed && <p role="status">{CHOICE_DELAYED}</p>}
      <button type="button" class="button" onClick={() => guard.take() === "answer" && cancel()}>
        Cancel the match
      </button>
    </>
  );
}
