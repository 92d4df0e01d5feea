import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Playback } from "../playback/use-playback.ts";
import { Lines } from "./lines.tsx";
import { suspenseOf } from "./suspense.ts";

interface Props {
  readonly playback: Playback;
}

/** The story up to the moment on show, which a screen reader reads out as it grows. */
export function Narration({ playback }: Props): JSX.Element {
  return (
    <section class="panel narration">
      <h2>Story</h2>
      {/* A jump makes a new live region, or a screen reader would read out every line that came with it. */}
      <Story key={playback.jumps} playback={playback} isLive />
    </section>
  );
}

export function Story({
  playback: { frame, speed },
  isLive,
}: Props & { readonly isLive?: boolean }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const showEnd = (): void => log.current?.scrollTo(0, log.current.scrollHeight);
  useLayoutEffect(showEnd, [frame]);
  // In a dialog it has no size until that has opened.
  useEffect(showEnd, []);
  const latest = frame.passages.at(-1);
  return (
    <div
      ref={log}
      class="scroll"
      {...(isLive && { role: "log", "aria-live": "polite", "aria-label": "Narration" })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {frame.passages.map((passage) => (
        <div
          key={passage.revision}
          class={passage === latest ? "passage latest" : "passage"}
          {...(passage === latest && suspenseOf(frame, speed))}
        >
          <Lines lines={passage.lines} />
        </div>
      ))}
    </div>
  );
}
