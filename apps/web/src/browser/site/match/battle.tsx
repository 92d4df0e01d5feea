import type { FollowedMatch } from "@turnlog/online-client";
import type { JSX } from "preact";
import { PLAYER_LAG_MILLISECONDS, PLAYER_SPEED, usePlayback } from "../../log/use-playback.ts";
import { Theatre } from "../../stage/stage.tsx";
import { useStageInSight } from "../../stage/use-stage-in-sight.ts";
import { Narration } from "../../ui/narration.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import type { Site } from "../site.ts";
import type { MatchFrames } from "./match-frames.ts";
import { Result } from "./result.tsx";
import { Seats } from "./seats.tsx";
import { Turn } from "./turn.tsx";

/** The clock runs while a turn is acted out, so that may take only this share of it. */
const MOST_OF_THE_CLOCK = 0.2;

interface Props {
  readonly site: Site;
  readonly match: FollowedMatch;
  readonly frames: MatchFrames;
}

export function Battle({ site, match, frames }: Props): JSX.Element {
  const lag = Math.min(PLAYER_LAG_MILLISECONDS, site.turnSeconds * 1000 * MOST_OF_THE_CLOCK);
  const playback = usePlayback(frames, () => frames.end.revision, PLAYER_SPEED, lag);
  const isActing = playback.at < frames.end.revision;
  const skip = (): void => playback.seek(frames.end.revision);
  const column = useStageInSight(isActing);
  useKeys({ " ": skip });
  const isOver = match.status === "over" && !isActing;
  return (
    <div class="screen playing">
      <div ref={column} class="main-column">
        <Theatre frame={playback.frame} speed={playback.speed} />
        {!isOver && <Seats match={match} />}
        {isOver && <Result match={match} />}
        {!isOver && match.seat && <Turn match={match} isActing={isActing} onSkip={skip} />}
      </div>
      <div class="side-column">
        <Narration playback={playback} />
      </div>
    </div>
  );
}
