import {
  chanceAfter,
  decidingTurn,
  type LoggedBattle,
  messageOf,
  percent,
  SIDES,
  type Side,
} from "@turnlog/core";
import { Plot, type Point, useKeys } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Timeline } from "../log/timeline.ts";
import type { Analyst } from "./analyst.ts";
import { MarksLegend, pinsOf, placed } from "./marks.tsx";
import { TurnRemarks, VerdictBox } from "./remarks.tsx";
import { useAnalysis } from "./use-analysis.ts";

interface Props {
  readonly timeline: Timeline;
  readonly battle: LoggedBattle;
  readonly at: number;
  readonly side: Side;
  readonly onSide: (side: Side) => void;
  readonly analyst: Analyst;
  readonly onSeek: (revision: number) => void;
  /** Seeks, and brings the stage into sight. */
  readonly onShow: (revision: number) => void;
}

/** One side's chance through one battle, and what moved it. Key it by the battle and the side. */
export function WinChance({
  timeline,
  battle,
  at,
  side,
  onSide,
  analyst,
  onSeek,
  onShow,
}: Props): JSX.Element {
  const end = timeline.endOf(battle);
  const { progress, error } = useAnalysis(analyst, timeline, battle, side);
  const { verdict, unsolved, estimated } = progress?.analysis ?? {};
  const turns = progress ? placed(progress.analysis.turns, progress.reached) : [];
  const filling = progress !== undefined && progress.share < 1;
  const pins = pinsOf(turns, verdict);
  useKeys({
    m: () => {
      const targets = pins.map(({ target }) => target).sort((a, b) => a - b);
      const next = targets.find((target) => target > at) ?? targets[0];
      if (next !== undefined) onSeek(next);
    },
  });

  // Once seen, the verdict stays while the user goes back to look at what it says.
  const [watched, setWatched] = useState(false);
  const ended = battle.to !== undefined && at >= battle.to;
  useLayoutEffect(() => setWatched((before) => before || ended), [ended]);

  const sides = timeline.game.analysis?.kind !== "exact" && !unsolved && (
    <fieldset class="segments" aria-label="Whose chance">
      {SIDES.map((each) => (
        <button key={each} type="button" aria-pressed={each === side} onClick={() => onSide(each)}>
          <bdi>{battle[each]}</bdi>
        </button>
      ))}
    </fieldset>
  );
  const [first] = turns;
  const last = turns.at(-1);
  if (!first || !last) {
    const waiting = progress ? "No move has been chosen yet." : "Analysing the battle…";
    return (
      <section class="panel chart" aria-label="Win chance">
        <h2>Win chance</h2>
        {sides}
        <p class="empty">{error ? messageOf(error) : (unsolved ?? waiting)}</p>
      </section>
    );
  }
  const points: Point[] = [
    ...turns.map(({ asked, winChance }) => ({ x: asked, y: winChance })),
    { x: last.played, y: chanceAfter(last) },
  ];
  const now = points.findLast(({ x }) => x <= Math.max(at, first.asked));
  const ahead = filling && at > last.played;
  const deciding = verdict ? decidingTurn(verdict, turns) : undefined;
  return (
    <section class="panel analysis" aria-label="Win chance" aria-busy={filling}>
      <div class="chart">
        <h2>
          Win chance <b>{now && !ahead ? percent(now.y, estimated ? 0 : 1) : "…"}</b>
        </h2>
        {sides}
        {estimated && (
          <small>
            {error
              ? messageOf(error)
              : filling
                ? `Estimating: ${percent(progress.share, 0)} done…`
                : "An estimate, with both teams known."}
          </small>
        )}
        {!estimated && timeline.battles[battle.number - 1]?.victor && (
          <small>
            For the first player, <bdi>{battle.player}</bdi>
          </small>
        )}
        <Plot
          label={`Win chance by turn: ${points.map(({ y }) => percent(y, estimated ? 0 : 1)).join(", ")}`}
          series={[{ name: "chance", points, filled: true }]}
          x={[battle.from, end]}
          y={[0, 1]}
          cursor={at}
          onPick={onSeek}
          pins={pins}
        />
        <MarksLegend />
      </div>
      <div>
        {verdict && (
          <VerdictBox
            verdict={verdict}
            watched={watched}
            onReveal={() => setWatched(true)}
            onTurn={() => onShow(deciding?.asked ?? battle.from)}
          />
        )}
        {!ahead && <TurnRemarks turns={turns} at={at} />}
      </div>
    </section>
  );
}
