import { countOf } from "@turnlog/core";
import type { JSX } from "preact";
import type { Timeline } from "../log/timeline.ts";
import { useCurrentInSight } from "./use-current-in-sight.ts";

const PAGE = 50;
const MOST_MILESTONES = 4;

interface Props {
  readonly timeline: Timeline;
  readonly at: number;
  readonly onSeek: (revision: number) => void;
}

/** The battles and their results. A long log shows the fifty around the moment on show. */
export function BattleList({ timeline, at, onSeek }: Props): JSX.Element {
  const { battles } = timeline;
  const current = timeline.battleAt(at)?.number ?? 0;
  const first = Math.floor(Math.max(0, current - 1) / PAGE) * PAGE;
  const list = useCurrentInSight(current);
  if (battles.length === 0) return <p class="empty">No battle has been fought yet.</p>;

  const turnPage = (index: number, label: string): JSX.Element | undefined => {
    const listed = battles[index];
    return (
      listed && (
        <li>
          <button type="button" class="more" onClick={() => onSeek(listed.battle.from)}>
            {label}
          </button>
        </li>
      )
    );
  };
  return (
    <ol ref={list} class="scroll battles">
      {turnPage(first - 1, countOf(first, "earlier battle"))}
      {battles.slice(first, first + PAGE).map(({ battle, milestones, victor, how }) => (
        <li key={battle.number}>
          <button type="button" aria-current={battle.number === current} onClick={() => onSeek(battle.from)}>
            <span class="number">{battle.number}</span>
            <span class="who">
              <bdi>{victor ?? battle.opponent}</bdi>
              {victor && (
                <>
                  {" "}
                  beat <bdi>{battle.result === "won" ? battle.opponent : battle.player}</bdi>
                </>
              )}
              <small>
                {[countOf(battle.turns, "turn"), ...new Set(milestones.slice(-MOST_MILESTONES))].join(" · ")}
              </small>
            </span>
            {!victor && <span class={`result ${battle.result}`}>{how ?? battle.result}</span>}
          </button>
        </li>
      ))}
      {turnPage(first + PAGE, countOf(battles.length - first - PAGE, "later battle"))}
    </ol>
  );
}
