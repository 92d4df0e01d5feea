import type { Side } from "@turnlog/core";
import { replayPath } from "@turnlog/online-client";
import type { AnalysisProgress } from "@turnlog/search";
import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Moment, momentQuery } from "../../../wire/route.ts";
import { AfterBattle } from "../../viewer/analysis/after-battle.tsx";
import { Analyst } from "../../viewer/analysis/analyst.ts";

// The site's own script holds no game, so the viewer's does the work.
const analyst = new Analyst(() => new Worker("viewer.js"));

export function replayOf(id: string, moment: Moment): string {
  return `${replayPath(id)}#${momentQuery(moment)}`;
}

/** On a match that is over, for one of its players. */
export function Verdict({ id, seat }: { readonly id: string; readonly seat: Side }): JSX.Element {
  const [progress, setProgress] = useState<AnalysisProgress>();
  const log = new URL(`api/matches/${id}/log`, location.href).href;
  const { error } = useLoaded((signal) => analyst.analyseLog(log, seat, signal, setProgress), [id, seat]);
  return (
    <AfterBattle
      battle={{ number: 1 }}
      progress={progress}
      error={error}
      replayAt={(moment) => replayOf(id, moment)}
    />
  );
}
