import { type Battle, type BattleAnalysis, chanceAfter, messageOf, percent } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Timeline } from "../log/timeline.ts";
import { Plot, type Point } from "../ui/plot.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import type { Analyst } from "./analyst.ts";
import { MarksLegend, pinsOf, placed } from "./marks.tsx";
import { TurnRemarks, VerdictBox } from "./remarks.tsx";

interface Props {
  readonly timeline: Timeline;
  readonly battle: Battle;
  readonly at: number;
  readonly analyst: Analyst;
  readonly onSeek: (revision: number) => void;
  /** Seeks, and brings the stage into sight. */
  readonly onShow: (revision: number) => void;
}

/** The player's chance through one battle, and what moved it. Key it by the battle. */
export function WinChance({ timeline, battle, at, analyst, onSeek, onShow }: Props): JSX.Element {
  const end = timeline.endOf(battle);
  const loaded = useLoaded((signal) => analyst.analyse(timeline, battle, signal), [battle, end]);
  // A battle that is followed live keeps its graph while the next turn is being solved.
  const shown = useRef<{ analysis: BattleAnalysis; end: number } | undefined>(undefined);
  if (loaded.value) shown.current = { analysis: loaded.value, end };
  const { verdict, unsolved } = shown.current?.analysis ?? {};
  const turns = shown.current ? placed(shown.current.analysis.turns, shown.current.end) : [];
  const pins = pinsOf(turns);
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

  const [first] = turns;
  const last = turns.at(-1);
  if (!first || !last) {
    const waiting = shown.current ? "No move has been chosen yet." : "Solving the battle…";
    return (
      <section class="panel chart" aria-label="Win chance">
        <h2>Win chance</h2>
        <p class="empty">{loaded.error ? messageOf(loaded.error) : (unsolved ?? waiting)}</p>
      </section>
    );
  }
  const points: Point[] = [
    ...turns.map(({ asked, winChance }) => ({ x: asked, y: winChance })),
    { x: last.played, y: chanceAfter(last) },
  ];
  return (
    <section class="panel analysis" aria-label="Win chance">
      <div class="chart">
        <h2>
          Win chance <b>{percent(points.findLast(({ x }) => x <= at)?.y ?? first.winChance)}</b>
        </h2>
        {timeline.battles[battle.number - 1]?.victor && (
          <small>
            For the first player, <bdi>{battle.player}</bdi>
          </small>
        )}
        <Plot
          label={`Win chance by turn: ${points.map(({ y }) => percent(y)).join(", ")}`}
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
            onTurn={(turn) => onShow(turns[turn - 1]?.asked ?? battle.from)}
          />
        )}
        <TurnRemarks turns={turns} at={at} />
      </div>
    </section>
  );
}
