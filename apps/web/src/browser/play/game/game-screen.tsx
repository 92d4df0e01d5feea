import type { Playback } from "@turnlog/stage";
import { Dialog, IconButton, Narration, Stage, Story, useAnyKey, useSound } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const ROOM_FOR_STORY = "(width >= 900px) and (height >= 500px)";

interface Props {
  readonly playback: Playback;
  readonly onPlace?: ((id: string) => void) | undefined;
  /** Skips an animation, or turns a page. */
  readonly onGoOn: () => void;
  /** Nothing is being acted out, and a tap still goes on. */
  readonly onlyWaits?: boolean;
  /** What goes above the stage. */
  readonly header?: ComponentChildren;
  /** What goes under the story. */
  readonly footer?: ComponentChildren;
  /** Makes what goes under the stage. Where the story has no column, it is given a button that opens it. */
  readonly children: (storyButton: ComponentChildren) => ComponentChildren;
}

/** A game on one screen, which never scrolls. */
export function GameScreen({
  playback,
  onPlace,
  onGoOn,
  onlyWaits,
  header,
  footer,
  children,
}: Props): JSX.Element {
  const { frame, speed, isActing } = playback;
  useSound(playback);
  const hasRoom = useMedia(ROOM_FOR_STORY);
  const [isReading, setReading] = useState(false);
  useAnyKey((key) => (key === " " || (key === "Enter" && isActing) ? onGoOn : undefined));
  const tap = ({ target }: MouseEvent): void => {
    if ((isActing || onlyWaits) && target instanceof Element && !target.closest("button, a, input, dialog"))
      onGoOn();
  };
  return (
    <div class={hasRoom ? "playing with-story" : "playing"}>
      {header}
      {/* biome-ignore lint/a11y: the text box has a button for the same, and there are keys */}
      <div class="playfield" onClick={tap}>
        <section class="theatre" aria-label="Stage">
          <Stage frame={frame} speed={speed} onPlace={isActing ? undefined : onPlace} />
        </section>
        {children(!hasRoom && <IconButton icon="story" label="Story" onClick={() => setReading(true)} />)}
      </div>
      {/* Out of sight, it is still what a screen reader follows the game by. */}
      <div key={hasRoom} class={hasRoom ? "side-column" : "unseen"}>
        <Narration playback={playback} />
        {hasRoom && footer}
      </div>
      {isReading && (
        <Dialog title="Story" onClose={() => setReading(false)}>
          <Story playback={playback} />
          {footer}
        </Dialog>
      )}
    </div>
  );
}

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const follow = (): void => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [query]);
  return matches;
}
