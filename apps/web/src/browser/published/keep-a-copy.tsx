import { beatsAt, startsAnswer, writeLog } from "@turnlog/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Published } from "../../wire/backend.ts";
import { download, exportSave } from "../play/saves/save-files.tsx";
import { useBackend } from "../shell/backend/backend.tsx";
import type { Timeline } from "../viewer/log/timeline.ts";
import { Offer } from "./offer.tsx";

const RISKS = {
  blocked: ["This browser is not keeping your game.", "Export it before you leave, and import it next time."],
  failing: ["Your game cannot be saved here just now.", "Export it, to keep all that you have played."],
  evictable: [
    "Keep a copy of your game?",
    "This browser may clear its saves when space is short or you stay away.",
  ],
} as const;

/** Every award, such as a badge, comes with an offer. Lesser milestones are many, and do so only after this long. */
const REST_MILLISECONDS = 20 * 60_000;

interface Props {
  readonly published: Published;
  readonly timeline: Timeline;
  /** The save can no longer be read. */
  readonly isCutOff: boolean;
}

/** Offers a download whenever the browser is not sure to keep the save. */
export function KeepACopy({ published, timeline, isCutOff }: Props): JSX.Element | null {
  const backend = useBackend();
  const [risk, setRisk] = useState<keyof typeof RISKS>();
  useEffect(() => published.onFailedSave(() => setRisk("failing")), []);
  useEffect(() => setRisk((now) => (isCutOff ? "failing" : now === "failing" ? undefined : now)), [isCutOff]);
  useEffect(() => {
    // Firefox asks the player, who may never answer. Until then the saves count as evictable.
    let usualRisk: typeof risk = "evictable";
    void published.blocked().then(async (blocked) => {
      if (blocked) {
        usualRisk = "blocked";
        setRisk(usualRisk);
      } else if (await navigator.storage?.persist().catch(() => false)) usualRisk = undefined;
    });
    let restsUntil = 0;
    let seen = timeline.end.revision;
    return timeline.onAppend(() => {
      const steps = timeline.steps(seen + 1, timeline.end.revision);
      seen = timeline.end.revision;
      const isDue = steps
        .flatMap(({ before, event }) => beatsAt(before, event))
        .some(
          (beat) =>
            beat.kind === "milestone" &&
            beat.staging?.kind !== "chapter" &&
            (beat.staging?.kind === "award" || Date.now() >= restsUntil),
        );
      if (isDue) {
        restsUntil = Date.now() + REST_MILLISECONDS;
        setRisk(usualRisk);
      } else if (steps.some(({ before, event }) => startsAnswer(before.game, event))) {
        // An answer was saved, and whoever plays on has declined.
        setRisk((now) => (now === "blocked" ? now : undefined));
      }
    });
  }, [timeline]);
  if (risk === undefined) return null;
  const [title, advice] = RISKS[risk];
  const keep = async (): Promise<void> => {
    // The page has every event that it showed, whatever has become of the store.
    if (risk === "failing") await download(timeline.save, writeLog(timeline.log()));
    else await exportSave(backend, timeline.save);
    setRisk(undefined);
  };
  return (
    <Offer
      title={title}
      canWait={risk === "evictable"}
      action="Export save"
      onAccept={keep}
      onDismiss={() => setRisk(undefined)}
    >
      {advice}
    </Offer>
  );
}
