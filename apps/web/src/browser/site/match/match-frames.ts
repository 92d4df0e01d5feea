import type { BattleScene, Beat } from "@turnlog/core";
import type { Display, StepReport } from "@turnlog/online/protocol";
import type { Frames } from "@turnlog/stage";
import { EVENTS_NARRATED, type EventNarration, type Frame, frameOf, replacedBy } from "@turnlog/stage";
import { withParties } from "./with-parties.ts";

interface ReportedEvent extends EventNarration {
  readonly scene: BattleScene;
  readonly beats: readonly Beat[];
}

/** A match's reports as frames for the stage. */
export class MatchFrames implements Frames {
  readonly #events: ReportedEvent[] = [];
  readonly #listeners = new Set<() => void>();

  /** -1 until the battle has started. */
  get end(): { readonly revision: number } {
    return { revision: this.#events.length - 1 };
  }

  /** `display` is where these reports lead. */
  append(reports: readonly StepReport[], display: Display): void {
    if (reports.length === 0) return;
    for (const { lines, beats, scene: told } of reports.flatMap(({ frames }) => frames)) {
      const before = this.#events.at(-1)?.scene ?? display.scene;
      // With no scene of its own, its beats would be acted by whoever happens to be on the stage.
      this.#add({
        lines,
        scene: told ? withParties(told, beats, before) : before,
        beats: told ? beats : [],
      });
    }
    const last = this.#events.pop();
    this.#add({ lines: [], beats: [], ...last, scene: display.scene });
    for (const listener of this.#listeners) listener();
  }

  onAppend(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  frameAt(revision: number): Frame {
    const passages = this.#events.slice(Math.max(0, revision + 1 - EVENTS_NARRATED), revision + 1);
    const shown = passages.at(-1);
    if (shown === undefined) throw new RangeError("There is nothing to show yet.");
    const { scene, beats } = shown;
    const replaced = replacedBy(beats, () => passages.at(-2)?.scene);
    return frameOf({ revision, scene, beats, replaced, passages }, () => "");
  }

  #add(event: Pick<ReportedEvent, "lines" | "beats" | "scene">): void {
    this.#events.push({ ...event, revision: this.#events.length, opensTurn: false });
  }
}
