import type { LoggedBattle } from "@turnlog/core";
import type { JSX } from "preact";
import { fragmentOf, type Moment } from "../../../wire/route.ts";
import { navigate } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";
import { AfterBattle } from "../../viewer/analysis/after-battle.tsx";
import type { Analyst } from "../../viewer/analysis/analyst.ts";
import { useAnalysis } from "../../viewer/analysis/use-analysis.ts";
import type { Timeline } from "../../viewer/log/timeline.ts";
import { useGuard } from "./presses.ts";

interface Props {
  readonly timeline: Timeline;
  readonly battle: LoggedBattle;
}

export function Verdict({ timeline, battle, analyst }: Props & { readonly analyst: Analyst }): JSX.Element {
  const replayAt = (moment: Moment): string =>
    fragmentOf({ page: "watch", source: { kind: "save", name: timeline.save }, ...moment });
  return (
    <AfterBattle battle={battle} {...useAnalysis(analyst, timeline, battle, "player")} replayAt={replayAt} />
  );
}

/** The same battle from its first question, with new dice, as a new save. */
export function Rematch({ timeline, battle, saveId }: Props & { readonly saveId: string }): JSX.Element {
  const { busy, error, send } = useRequest();
  const backend = useBackend();
  const guard = useGuard([]);
  const start = async (): Promise<void> => {
    const source = { kind: "save", name: timeline.save, id: saveId } as const;
    const seed = crypto.getRandomValues(new Uint32Array(1)).join("");
    const at = (timeline.answerAfter(battle.from) ?? battle.from + 1) - 1;
    navigate({ page: "play", save: (await backend.fork({ ...source, at, seed })).name });
  };
  return (
    <>
      <button
        type="button"
        class="button primary"
        aria-disabled={busy}
        onClick={() => guard.take() === "answer" && send(start)}
      >
        Rematch
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}
