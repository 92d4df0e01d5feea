import { termsOf, titleOf } from "@turnlog/online-client";
import type { KeyHelp } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Pending } from "../../shell/notice.tsx";
import type { Site } from "../shell/site.ts";
import { SiteShell } from "../shell/site-shell.tsx";
import { Battle } from "./battle.tsx";
import { OpenMatch } from "./open-match.tsx";
import { useMatch } from "./use-match.ts";

const KEYS: KeyHelp = [
  [["1", "…", "9"], "Choose by number"],
  [["A", "…", "Z"], "Choose by first letter"],
  [["Space"], "Skip the animation"],
  [["Esc"], "Leave a submenu"],
];

export function MatchPage({ site, id }: { readonly site: Site; readonly id: string }): JSX.Element {
  const { match, frames, isCutOff, error } = useMatch(id);
  // Its end changes a rating, and a seat that is lost means that the session has ended.
  useEffect(() => match && site.refresh(), [match?.status, match?.seat]);
  const title = match ? titleOf(match) : "Match";
  return (
    <SiteShell
      site={site}
      title={title}
      // Somebody who waits in another tab can see that they are wanted.
      alert={match?.choices.length ? "Your turn" : undefined}
      subtitle={match && termsOf(match)}
      keys={KEYS}
      isCutOff={isCutOff}
    >
      {!match || error ? (
        <Pending of={{ error }}>
          <a class="button" href="#/">
            Lobby
          </a>
        </Pending>
      ) : frames ? (
        <Battle site={site} match={match} frames={frames} />
      ) : (
        <OpenMatch site={site} match={match} />
      )}
    </SiteShell>
  );
}
