import type { Battle, Figure } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sceneOf } from "../log/frame.ts";
import type { Timeline } from "../log/timeline.ts";
import { shareOf } from "../stage/bar.tsx";
import { Plot, type Point } from "../ui/plot.tsx";

interface Props {
  readonly timeline: Timeline;
  readonly battle: Battle;
  readonly at: number;
  readonly onSeek: (revision: number) => void;
}

interface Reading extends Point {
  readonly name: string;
  readonly text: string;
}

/** Both sides' HP through one battle. Nothing until there is a line to draw. */
export function HpChart({ timeline, battle, at, onSeek }: Props): JSX.Element | null {
  const end = timeline.endOf(battle);
  const series = useMemo(() => {
    const scenes = timeline.steps(battle.from, end).map(sceneOf);
    return (["player", "opponent"] as const).map((side) => ({
      name: side,
      filled: true,
      points: scenes.flatMap((scene, index) =>
        readingOf(scene.kind === "duel" ? scene[side] : undefined, battle.from + index),
      ),
    }));
  }, [timeline, battle, end]);
  if (series.some(({ points }) => points.length < 2)) return null;
  return (
    <section class="panel chart" aria-label="HP over time">
      <h2>
        HP over time <b>Battle {battle.number}</b>
      </h2>
      <Plot
        label={series
          .map(({ points }) => `${points[0]?.name} went from ${points[0]?.text} to ${points.at(-1)?.text}.`)
          .join(" ")}
        series={series}
        x={[battle.from, end]}
        y={[0, 1]}
        cursor={at}
        onPick={onSeek}
      />
      <ul class="legend">
        {series.map(({ name, points }) => {
          const now = points.findLast(({ x }) => x <= at) ?? points[0];
          return (
            <li key={name} class={name}>
              <bdi>{now?.name}</bdi> <b>{now?.text}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function readingOf(figure: Figure | undefined, revision: number): Reading[] {
  const hp = figure?.gauges.find(({ kind }) => kind === "hp");
  return figure && hp
    ? [{ x: revision, y: shareOf(hp), name: figure.name, text: `${hp.value}/${hp.max}` }]
    : [];
}
