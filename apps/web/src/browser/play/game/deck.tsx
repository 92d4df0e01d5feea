import type { Line } from "@turnlog/core";
import type { Playback } from "@turnlog/stage";
import { afterReading, Icon, isSentence, Lines, linesOn, suspenseOf } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** What a screen hands down to whoever draws its deck. */
export interface DeckSetting {
  readonly playback: Playback;
  readonly onGoOn: () => void;
  readonly storyButton: ComponentChildren;
}

interface Props extends DeckSetting {
  readonly label: string;
  readonly isBusy?: boolean;
  /** The submenu on show. */
  readonly menu?: readonly number[];
  /** The question is about what the stage shows, so it must not cover that. */
  readonly staysLow?: boolean;
  /** The question on show was answered before the last page that was read. */
  readonly isStale?: boolean;
  /** What was said that the question on show is about. */
  readonly recap?: readonly Line[];
  /** Takes the place of the last line, when it says anything. */
  readonly reply?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The text box and the answers. It keeps one height from turn to turn, and takes from the stage for a long menu. */
export function Deck(props: Props): JSX.Element {
  const {
    playback,
    onGoOn,
    storyButton,
    label,
    isBusy,
    menu = [],
    staysLow,
    isStale,
    recap = [],
    reply,
    children,
  } = props;
  const { frame, speed, page, isActing, isHeld } = playback;
  const path = menu.join();
  const [isDetailed, setDetailed] = useState(false);
  useLayoutEffect(() => setDetailed(false), [isActing, path]);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [path]);

  const isTelling = isActing && (page?.needsTap || isStale);
  const hasShow = isActing && (frame.scene.kind === "battle" || frame.beats.length > 0);
  const height = isTelling ? "telling" : (staysLow || hasShow) && "lowered";
  const isUntold = recap.length === 0 && !frame.passages.some(({ lines }) => lines.some(isSentence));
  const openedAt = useRef(playback.at).current;
  const isTalking = recap.length > 0;
  const lastWords = isTalking && playback.at === openedAt ? recap : afterReading(frame.caption);
  const looks = [height, isTalking && "talking", isDetailed && "in-detail", isUntold && "untold"].filter(
    Boolean,
  );
  return (
    <section class={["deck", ...looks].join(" ")} aria-label={label} aria-busy={isBusy}>
      <div class="text-box">
        <div class="words">
          {reply}
          {/* For eyes only: the narration is what gets read out. */}
          <div class="last-words" {...suspenseOf(frame, speed)} aria-hidden="true">
            <Lines lines={page ? linesOn(page, frame.passages) : lastWords} />
          </div>
        </div>
        <div class="tools">
          {storyButton}
          {isActing ? (
            <button
              key="go on"
              type="button"
              class={isHeld ? "go-on held" : "go-on round"}
              aria-label={isHeld ? undefined : "Skip"}
              title={isHeld ? undefined : "Skip (Space)"}
              onClick={onGoOn}
            >
              {isHeld && "Continue"}
              <Icon name={isHeld ? "play" : "nextTurn"} />
            </button>
          ) : (
            <button
              key="details"
              type="button"
              class="round details"
              aria-label="Details"
              title="Details"
              aria-pressed={isDetailed}
              onClick={() => setDetailed(!isDetailed)}
            >
              <Icon name="info" />
            </button>
          )}
        </div>
      </div>
      <div ref={panel} class="question">
        {children}
      </div>
    </section>
  );
}
