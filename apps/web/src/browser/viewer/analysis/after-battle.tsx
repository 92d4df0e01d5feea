import { decidingTurn, type LoggedBattle, messageOf, percent } from "@turnlog/core";
import type { AnalysisProgress } from "@turnlog/search";
import type { JSX } from "preact";
import type { Moment } from "../../../wire/route.ts";

interface Props {
  readonly battle: Pick<LoggedBattle, "number">;
  readonly progress: AnalysisProgress | undefined;
  readonly error: unknown;
  /** The address of the replay at a moment. */
  readonly replayAt: (moment: Moment) => string;
}

/** The verdict on a battle that has just been played. Nothing for one that gets none. */
export function AfterBattle({ battle, progress, error, replayAt }: Props): JSX.Element | null {
  const { verdict, turns = [], side } = progress?.analysis ?? {};
  if (progress?.share === 1 && !verdict) return null;
  const deciding = verdict && decidingTurn(verdict, turns);
  const moment = deciding ? { at: deciding.revision - 1 } : { battle: battle.number };
  return (
    <div class="verdict" aria-busy={!verdict}>
      <p aria-live="polite">
        {verdict ? (
          <>
            <b>{verdict.summary}</b> {verdict.reason}
          </>
        ) : error ? (
          messageOf(error)
        ) : (
          <span aria-hidden="true">
            Was it skill or luck? Working it out: {percent(progress?.share ?? 0, 0)}
          </span>
        )}
      </p>
      {verdict && (
        <a class="button" href={replayAt({ ...moment, side })}>
          {deciding ? `See turn ${deciding.turn}` : "See the graph"}
        </a>
      )}
    </div>
  );
}
