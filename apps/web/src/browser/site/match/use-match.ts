import { type FollowedMatch, followMatch } from "@turnlog/online-client";
import { useLoaded } from "@turnlog/stage";
import { useMemo, useState } from "preact/hooks";
import { client } from "../shell/site.ts";
import { MatchFrames } from "./match-frames.ts";

interface Heard {
  readonly match?: FollowedMatch;
  readonly frames?: MatchFrames;
  readonly isCutOff: boolean;
}

/** Follows a match for as long as its page is on show. `error` is why it cannot be followed at all. */
export function useMatch(id: string): Heard & { readonly error: unknown } {
  const [heard, setHeard] = useState<Heard>({ isCutOff: false });
  const frames = useMemo(() => new MatchFrames(), [id]);
  const follow = async (signal: AbortSignal): Promise<void> => {
    for await (const news of followMatch(client, id, signal)) {
      if (news.kind === "cut-off") {
        // If the site is down the clock has stopped, so the time left is not known.
        setHeard(({ match, frames }) => ({
          match: match && { ...match, dueAt: null },
          frames,
          isCutOff: true,
        }));
      } else {
        const { match, reports } = news;
        if (match.display) frames.append(reports, match.display);
        setHeard({ match, frames: frames.end.revision < 0 ? undefined : frames, isCutOff: false });
      }
    }
  };
  return { ...heard, error: useLoaded(follow, [id]).error };
}
