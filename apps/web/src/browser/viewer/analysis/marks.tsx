import {
  type BattleVerdict,
  chanceAfter,
  decidingTurn,
  type LuckMark,
  type Mark,
  type TurnAnalysis,
} from "@turnlog/core";
import type { Pin } from "@turnlog/stage";
import type { JSX } from "preact";

const SIGNS: Readonly<Record<Mark | LuckMark | "decisive", string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  lucky: "▲",
  unlucky: "▼",
  decisive: "★",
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

/**
 * The one that the verdict names first, and then by their swings. A choice is pinned where it was made, and what came of
 * it on the slope that follows.
 */
export function pinsOf(turns: readonly PlacedTurn[], verdict: BattleVerdict | null | undefined): Pin[] {
  const deciding = verdict ? decidingTurn(verdict, turns) : undefined;
  const byChoice = verdict?.part === "choice" || verdict?.kind === "thrown-away";
  return turns
    .flatMap((each) => {
      const { turn, asked, played, mark, luckMark, winChance, best, chosen, luck } = each;
      const slope = { x: (asked + played) / 2, y: (winChance + chanceAfter(each)) / 2 };
      const choice = {
        turn,
        kind: mark,
        x: asked,
        y: winChance,
        target: asked,
        swing: best.chance - chosen.chance,
      };
      const sequel = { turn, kind: luckMark, ...slope, target: played, swing: Math.abs(luck) };
      return [
        { ...choice, decides: each === deciding && byChoice },
        { ...sequel, decides: each === deciding && !byChoice },
      ];
    })
    .sort((a, b) => Number(b.decides) - Number(a.decides) || b.swing - a.swing)
    .flatMap(({ turn, kind, x, y, target, decides }) => {
      const sign = kind ?? (decides ? "decisive" : undefined);
      if (sign === undefined) return [];
      const label = `Turn ${turn}: ${sign}`;
      return { kind: decides ? `${sign} deciding` : sign, x, y, target, text: SIGNS[sign], label };
    });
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
