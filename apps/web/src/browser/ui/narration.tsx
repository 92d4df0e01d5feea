import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playback } from "../log/use-playback.ts";
import { suspenseOf } from "../stage/suspense.ts";
import { Lines } from "./lines.tsx";

/** The story up to the moment on show. */
export function Narration({
  playback: { frame, jumps, speed },
}: {
  readonly playback: Playback;
}): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [frame, jumps]);
  const latest = frame.passages.at(-1);
  return (
    <section class="panel narration">
      <h2>Story</h2>
      {/* A jump makes a new live region, or a screen reader would read out every line that came with it. */}
      <div
        key={jumps}
        ref={log}
        class="scroll"
        role="log"
        aria-live="polite"
        aria-label="Narration"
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
    </section>
  );
}
