import { countOf } from "@turnlog/core";
import type { JSX } from "preact";
import type { Timeline } from "../log/timeline.ts";
import { useCurrentInSight } from "./use-current-in-sight.ts";

const MOST_MILESTONES = 3;

interface Props {
  readonly timeline: Timeline;
  readonly at: number;
  readonly onSeek: (revision: number) => void;
}

/** The places of a journey, in the order in which they were first reached. */
export function ChapterList({ timeline: { chapters }, at, onSeek }: Props): JSX.Element {
  const current = chapters.findLast(({ from }) => from <= at);
  return (
    <ol ref={useCurrentInSight(current)} class="scroll battles">
      {chapters.map((chapter, index) => (
        <li key={chapter.from}>
          <button type="button" aria-current={chapter === current} onClick={() => onSeek(chapter.from)}>
            <span class="number">{index + 1}</span>
            <span class="who">
              <bdi>{chapter.name}</bdi>
              <small>
                {[
                  ...(chapter.battles > 0 ? [countOf(chapter.battles, "battle")] : []),
                  ...chapter.milestones.slice(-MOST_MILESTONES),
                ].join(" · ")}
              </small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
