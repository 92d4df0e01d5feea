import {
  type Battle,
  type BattleAnalysis,
  type Mark,
  messageOf,
  percent,
  type TurnAnalysis,
} from "@turnlog/core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Timeline } from "../log/timeline.ts";
import { Plot, type Point } from "../ui/plot.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import type { Analyst } from "./analyst.ts";

interface Props {
  readonly timeline: Timeline;
  readonly battle: Battle;
  readonly at: number;
  readonly analyst: Analyst;
  readonly onSeek: (revision: number) => void;
}

const SIGNS: Readonly<Record<Mark, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The player's chance through one battle, and the verdict on the turn on show. Key it by the battle. */
export function WinChance({ timeline, battle, at, analyst, onSeek }: Props): JSX.Element {
  const end = timeline.endOf(battle);
  const loaded = useLoaded((signal) => analyst.analyse(timeline, battle, signal), [battle, end]);
  // A battle that is followed live keeps its graph while the next turn is being solved.
  const shown = useRef<BattleAnalysis | undefined>(undefined);
  shown.current = loaded.value ?? shown.current;
  const { turns = [], unsolved } = shown.current ?? {};
  const marked = turns.flatMap((turn) => (turn.mark ? [{ ...turn, mark: turn.mark }] : []));
  useKeys({
    m: () => {
      const next = marked.find((turn) => askedAt(turn) > at) ?? marked[0];
      if (next) onSeek(askedAt(next));
    },
  });

  const current = turns.findLast((turn) => askedAt(turn) <= at) ?? turns[0];
  const last = turns.at(-1);
  if (!current || !last) {
    const waiting = shown.current ? "No move has been chosen yet." : "Solving the battle…";
    return (
      <section class="panel chart" aria-label="Win chance">
        <h2>Win chance</h2>
        <p class="empty">{loaded.error ? messageOf(loaded.error) : (unsolved ?? waiting)}</p>
      </section>
    );
  }
  const points: Point[] = [
    ...turns.map((turn) => ({ x: askedAt(turn), y: turn.winChance })),
    { x: end, y: last.chosen.chance + last.luck },
  ];
  return (
    <section class="panel chart" aria-label="Win chance">
      <h2>
        Win chance <b>{percent(points.findLast(({ x }) => x <= at)?.y ?? current.winChance)}</b>
      </h2>
      <Plot
        label={`Win chance by turn: ${points.map(({ y }) => percent(y, 0)).join(", ")}`}
        series={[{ name: "chance", points, filled: true }]}
        x={[battle.from, end]}
        y={[0, 1]}
        cursor={at}
        onPick={onSeek}
        pins={marked.map((turn) => ({
          x: askedAt(turn),
          y: turn.winChance,
          kind: turn.mark,
          text: SIGNS[turn.mark],
          label: `Turn ${turn.turn}: ${turn.mark}`,
        }))}
      />
      <Verdict turn={current} />
    </section>
  );
}

function Verdict({ turn }: { readonly turn: TurnAnalysis }): JSX.Element {
  const { chosen, best, mark, moves } = turn;
  const luck = Math.round(turn.luck * 100);
  return (
    <div class="verdict">
      <p>
        Turn {turn.turn}: <b>{chosen.name}</b>{" "}
        {mark ? (
          <>
            is {mark === "inaccuracy" ? "an" : "a"} <b class={`mark ${mark}`}>{mark}</b>. {best.name} was
            better.
          </>
        ) : (
          `is ${chosen.chance === best.chance ? "best" : "good"}.`
        )}
        {luck !== 0 && ` Luck ${luck > 0 ? "+" : "−"}${Math.abs(luck)}.`}
      </p>
      <ul>
        {moves.map(({ move, name, chance }) => (
          <li key={move} class={move === chosen.move ? "chosen" : undefined} style={{ "--share": chance }}>
            <span>{name}</span> <b>{percent(chance, 0)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The revision at which the player was looking at the question. */
function askedAt({ revision }: TurnAnalysis): number {
  return revision - 1;
}
