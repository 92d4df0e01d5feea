import { chanceAfter, type LuckMark, type Mark, type TurnAnalysis } from "@turnlog/core";
import type { JSX } from "preact";
import type { Pin } from "../ui/plot.tsx";

const SIGNS: Readonly<Record<Mark | LuckMark, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  lucky: "▲",
  unlucky: "▼",
};

/** A turn with its place in the log. */
export interface PlacedTurn extends TurnAnalysis {
  /** The revision at which the player was looking at the question. */
  readonly asked: number;
  /** The revision at which it has been played out. */
  readonly played: number;
}

export function placed(turns: readonly TurnAnalysis[], end: number): PlacedTurn[] {
  return turns.map((turn, index) => ({
    ...turn,
    asked: turn.revision - 1,
    played: (turns[index + 1]?.revision ?? end + 1) - 1,
  }));
}

/** The greatest swing first. A choice is pinned where it was made, and luck on the slope that follows. */
export function pinsOf(turns: readonly PlacedTurn[]): Pin[] {
  return turns
    .flatMap((each) => {
      const { turn, asked, played, mark, luckMark, winChance, best, chosen, luck } = each;
      const slope = { x: (asked + played) / 2, y: (winChance + chanceAfter(each)) / 2 };
      return [
        { turn, kind: mark, x: asked, y: winChance, target: asked, swing: best.chance - chosen.chance },
        { turn, kind: luckMark, ...slope, target: played, swing: Math.abs(luck) },
      ];
    })
    .sort((a, b) => b.swing - a.swing)
    .flatMap(({ turn, kind, x, y, target }) =>
      kind ? { kind, x, y, target, text: SIGNS[kind], label: `Turn ${turn}: ${kind}` } : [],
    );
}

export function MarkSign({ kind }: { readonly kind: Mark | LuckMark | null }): JSX.Element | null {
  return (
    kind && (
      <span class={`mark ${kind}`} aria-hidden="true">
        {SIGNS[kind]}
      </span>
    )
  );
}

export function MarksLegend(): JSX.Element {
  return (
    <ul class="marks" aria-label="Legend">
      {Object.entries(SIGNS).map(([kind, sign]) => (
        <li key={kind}>
          <span class={`mark ${kind}`}>{sign}</span> {kind}
        </li>
      ))}
    </ul>
  );
}
