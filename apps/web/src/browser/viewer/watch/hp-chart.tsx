import {
  type BattleScene,
  gaugeText,
  type LoggedBattle,
  type Party,
  percent,
  SIDES,
  type Side,
} from "@turnlog/core";
import { healthOf, Plot, type Point, shareOf } from "@turnlog/stage";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sceneOf } from "../log/frame-after.ts";
import type { Timeline } from "../log/timeline.ts";

interface Props {
  readonly timeline: Timeline;
  readonly battle: LoggedBattle;
  readonly at: number;
  readonly onSeek: (revision: number) => void;
}

interface HpPoint extends Point {
  readonly name: string;
  readonly text: string;
}

/** Both sides' HP through one battle. Nothing until there is a line to draw. */
export function HpChart({ timeline, battle, at, onSeek }: Props): JSX.Element | null {
  const end = timeline.endOf(battle);
  const series = useMemo(() => {
    const scenes = timeline.steps(battle.from, end).map(sceneOf);
    return SIDES.map((side) => ({
      name: side,
      filled: true,
      points: scenes.flatMap((scene, index) =>
        scene.kind === "battle" ? hpPointOf(scene, side, battle.from + index) : [],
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

function hpPointOf(scene: BattleScene, side: Side, revision: number): HpPoint[] {
  if (scene.parties) return [partyPointOf(scene.parties[side], revision)];
  const { name, gauges } = scene[side];
  const hp = gauges.find(({ kind }) => kind === "hp");
  return hp ? [{ x: revision, y: shareOf(hp), name, text: gaugeText(hp) }] : [];
}

/** Each member counts the same, and one that has not been seen is unhurt. So switching moves no line. */
function partyPointOf({ name, members, unseen }: Party, revision: number): HpPoint {
  const shares = [...members.map(healthOf), ...Array.from({ length: unseen }, () => 1)];
  const y = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const standing = shares.filter((share) => share > 0).length;
  return { x: revision, y, name, text: `${percent(y, 0)}, ${standing} of ${shares.length} left` };
}
