import type { FollowedMatch } from "@turnlog/online-client";
import { PLAYER_LAG_MILLISECONDS, PLAYER_SPEED, usePlayback } from "@turnlog/stage";
import type { JSX } from "preact";
import { Deck, type DeckSetting } from "../../play/game/deck.tsx";
import { GameScreen } from "../../play/game/game-screen.tsx";
import { noteSkip } from "../../play/game/presses.ts";
import type { Site } from "../shell/site.ts";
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
  // For the same reason no line waits for a tap.
  const playback = usePlayback(frames, () => frames.end.revision, PLAYER_SPEED, { lag });
  const isActing = playback.at < frames.end.revision;
  const onGoOn = (): void => {
    if (!isActing) return;
    noteSkip();
    playback.goOn();
  };
  const isOver = match.status === "over" && !isActing;
  const deckOf = (deck: DeckSetting): JSX.Element => {
    if (!isOver && match.seat) return <Turn match={match} isActing={isActing} deck={deck} />;
    return (
      <Deck {...deck} label={isOver ? "Result" : "Commentary"}>
        {isOver && <Result match={match} />}
      </Deck>
    );
  };
  return (
    <GameScreen playback={playback} onGoOn={onGoOn} header={!isOver && <Seats match={match} />}>
      {(storyButton) => deckOf({ playback, onGoOn, storyButton })}
    </GameScreen>
  );
}
