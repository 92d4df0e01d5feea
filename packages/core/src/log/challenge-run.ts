/** A game played under rules that the player took on, and what its log shows of that. */
import type { RunRecord } from "../capabilities/challenges.ts";
import type { Head } from "../game/head.ts";
import { listWords } from "../text/text.ts";
import type { Verification } from "./verify.ts";

const CAVEATS = {
  "packs-changed": "it changed packs on the way",
  fork: "it is a fork of another save",
  trial: "it is a trial",
} as const;

export interface ChallengeRun extends RunRecord {
  readonly verified: boolean;
  /** What the rules allow, and a challenge does not. */
  readonly caveats: readonly (keyof typeof CAVEATS)[];
  readonly kept: boolean;
  /** The three above in a sentence. */
  readonly statement: string;
}

export function recordAt({ game, state, pinned }: Head): RunRecord | undefined {
  return game.challenges?.recordOf(state, pinned.content);
}

/** A fork that keeps its dice leaves no mark in its log, so `isFork` is for whoever knows that from a store. */
export function challengeRunAt(end: Head, verdict: Verification, isFork: boolean): ChallengeRun | undefined {
  const record = recordAt(end);
  if (record === undefined) return undefined;
  const caveats = [
    verdict.ok && verdict.packChanges > 0 && ("packs-changed" as const),
    (isFork || (verdict.ok && verdict.reseedings > 0)) && ("fork" as const),
    end.game.trials?.openingOf(end.state) !== undefined && ("trial" as const),
  ].filter((caveat) => caveat !== false);
  const reasons = listWords(
    caveats.map((caveat) => CAVEATS[caveat]),
    "and",
  );
  const kept = verdict.ok && caveats.length === 0;
  const statement = !verdict.ok
    ? `This run does not verify: its log departs from the rules at revision ${verdict.mismatch.revision}.`
    : kept
      ? `This run verifies, and ${record.result === "unfinished" ? "has kept its challenges so far" : "kept its challenges"}.`
      : `This run verifies, but that does not show that it kept its challenges: ${reasons}.`;
  return { ...record, verified: verdict.ok, caveats, kept, statement };
}
