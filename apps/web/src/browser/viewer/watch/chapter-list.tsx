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

/** The places of a journey, in the order in which they were first reached, under the story's own chapters. */
export function ChapterList({ timeline: { chapters }, at, onSeek }: Props): JSX.Element {
  const current = chapters.findLast(({ from }) => from <= at);
  const places = chapters.filter(({ kind }) => kind === "place");
  return (
    <ol ref={useCurrentInSight(current)} class="scroll battles">
      {chapters.map((chapter) => (
        <li key={chapter.from}>
          <button type="button" aria-current={chapter === current} onClick={() => onSeek(chapter.from)}>
            {chapter.kind === "place" && <span class="number">{places.indexOf(chapter) + 1}</span>}
            <span class="who">
              <bdi class={chapter.kind === "story" ? "chapter" : undefined}>{chapter.name}</bdi>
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
