import { type BattleVerdict, describeChoice, describeOutcome, percent } from "@turnlog/core";
import type { JSX } from "preact";
import { MarkSign, type PlacedTurn } from "./marks.tsx";

/** What came of the turn just played, and the choice that is being made. Nothing of what is still to come. */
export function TurnRemarks({
  turns,
  at,
}: {
  readonly turns: readonly PlacedTurn[];
  readonly at: number;
}): JSX.Element {
  const last = turns.findLast(({ played }) => played <= at);
  const current = turns.findLast(({ asked }) => asked <= at);
  const luck = last && (
    <p>
      <MarkSign kind={last.luckMark} /> {describeOutcome(last)}
    </p>
  );
  return (
    <div class="remarks">
      {last !== current && luck}
      {current && <Choice turn={current} />}
      {last === current && luck}
    </div>
  );
}

function Choice({ turn }: { readonly turn: PlacedTurn }): JSX.Element {
  return (
    <>
      <p>
        <MarkSign kind={turn.mark} /> {describeChoice(turn)}
      </p>
      <ul>
        {turn.moves.map(({ move, name, chance }) => (
          <li
            key={move}
            class={move === turn.chosen.move ? "chosen" : undefined}
            style={{ "--share": chance }}
          >
            <span>{name}</span> <b>{percent(chance, turn.parts ? 0 : 1)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  readonly verdict: BattleVerdict;
  readonly watched: boolean;
  readonly onReveal: () => void;
  readonly onTurn: () => void;
}

export function VerdictBox({
  verdict: { summary, reason, turn },
  watched,
  onReveal,
  onTurn,
}: Props): JSX.Element {
  return (
    <div class="verdict">
      <p aria-live="polite">
        {watched ? (
          <>
            <b>{summary}</b> {reason}
          </>
        ) : (
          "The verdict comes when the battle ends."
        )}
      </p>
      {!(watched && turn === null) && (
        <button type="button" class="button" onClick={watched ? onTurn : onReveal}>
          {watched ? `Go to turn ${turn}` : "Show it now"}
        </button>
      )}
    </div>
  );
}
