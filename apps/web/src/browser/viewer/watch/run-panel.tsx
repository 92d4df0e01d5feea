import {
  type ChallengeRun,
  challengeRunAt,
  type Log,
  type RunMember,
  recordAt,
  verifyLog,
} from "@turnlog/core";
import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import type { Timeline } from "../log/timeline.ts";

/** The replay goes on playing while so many events are verified. */
const EVENTS_AT_ONCE = 200;

interface Props {
  readonly timeline: Timeline;
  readonly isFork: boolean;
}

/** What a run under challenges came to. The page verifies the log itself, and takes nobody's word for it. */
export function RunPanel({ timeline, isFork }: Props): JSX.Element | null {
  const latest = recordAt(timeline.end);
  // A save that is still being played is verified again whenever there is more to tell.
  const news = latest && [
    latest.ending,
    latest.challenges.length,
    latest.catches.length,
    latest.losses.length,
  ];
  const { value: run, error } = useLoaded(
    async (signal) =>
      latest && challengeRunAt(timeline.end, await verifyLog(paced(timeline.log(), signal)), isFork),
    [timeline, news?.join()],
  );
  const record = run ?? latest;
  if (record === undefined) return null;
  const { challenges, catches, losses, ending } = record;
  const isBroken = timeline.damage !== undefined || error !== undefined;
  return (
    <section class="panel run" aria-label="The run">
      <h2>{challenges.map(({ name }) => name).join(" · ")}</h2>
      <p class="outcome">{ending}</p>
      <p role="status" class={isBroken ? "broken" : toneOf(run)}>
        {isBroken ? "This run does not verify: its log is damaged." : (run?.statement ?? "Verifying…")}
      </p>
      <h3>Rules</h3>
      <ul>
        {challenges.map(({ id, name, rule }) => (
          <li key={id}>
            <b>{name}</b> <small>{rule}</small>
          </li>
        ))}
      </ul>
      <h3>Catches and gifts ({catches.length})</h3>
      <ul class="members">
        {catches.map((member, index) => (
          <Member key={index} member={member} note={member.fate === "kept" ? "" : `, later ${member.fate}`} />
        ))}
      </ul>
      <h3>Losses ({losses.length})</h3>
      <ul class="members">
        {losses.map((member, index) => (
          <Member key={index} member={member} note={member.foe === null ? "" : `, to ${member.foe}`} />
        ))}
      </ul>
      <small>A log cannot show who played, or how many tries it took.</small>
    </section>
  );
}

function toneOf(run: ChallengeRun | undefined): string | undefined {
  return run && (run.kept ? "kept" : run.verified ? "doubted" : "broken");
}

function Member({ member, note }: { readonly member: RunMember; readonly note: string }): JSX.Element {
  const { name, species, level, place } = member;
  return (
    <li>
      <span>
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {name !== species && <bdi>the {species}</bdi>} Lv {level}
      </span>
      <small>
        <bdi>{place}</bdi>
        {note}
      </small>
    </li>
  );
}

function paced(log: Log, signal: AbortSignal): Log {
  async function* pages(): Log["pages"] {
    for await (const events of log.pages) {
      for (let from = 0; from < events.length; from += EVENTS_AT_ONCE) {
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
        yield events.slice(from, from + EVENTS_AT_ONCE);
      }
    }
  }
  return { ...log, pages: pages() };
}
