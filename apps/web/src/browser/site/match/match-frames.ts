import type { BattleScene, Beat, Party, Side } from "@turnlog/core";
import type { Display, StepReport } from "@turnlog/online/protocol";
import type { Frames } from "@turnlog/stage";
import { EVENTS_NARRATED, type EventNarration, type Frame, frameOf, replacedBy } from "@turnlog/stage";

interface Happening extends EventNarration {
  readonly scene: BattleScene;
  readonly beats: readonly Beat[];
}

/** A match's reports as frames for the stage. */
export class MatchFrames implements Frames {
  readonly #happenings: Happening[] = [];
  readonly #listeners = new Set<() => void>();

  /** -1 until the battle has started. */
  get end(): { readonly revision: number } {
    return { revision: this.#happenings.length - 1 };
  }

  /** `display` is where these reports lead. */
  append(reports: readonly StepReport[], display: Display): void {
    if (reports.length === 0) return;
    for (const { lines, beats, scene: told } of reports.flatMap(({ frames }) => frames)) {
      const before = this.#happenings.at(-1)?.scene ?? display.scene;
      // With no scene of its own, its beats would be acted by whoever happens to be on the stage.
      this.#add({ lines, scene: told ? withParties(told, before) : before, beats: told ? beats : [] });
    }
    const last = this.#happenings.pop();
    this.#add({ lines: [], beats: [], ...last, scene: display.scene });
    for (const listener of this.#listeners) listener();
  }

  onAppend(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  frameAt(revision: number): Frame {
    const passages = this.#happenings.slice(Math.max(0, revision + 1 - EVENTS_NARRATED), revision + 1);
    const shown = passages.at(-1);
    if (shown === undefined) throw new RangeError("There is nothing to show yet.");
    const { scene, beats } = shown;
    const replaced = replacedBy(beats, () => passages.at(-2)?.scene);
    return frameOf({ revision, scene, beats, replaced, passages }, () => "");
  }

  #add(happening: Pick<Happening, "lines" | "beats" | "scene">): void {
    this.#happenings.push({ ...happening, revision: this.#happenings.length, opensTurn: false });
  }
}

/** A report's scene has no parties, so those from before it are kept in step with who is fighting. */
function withParties(scene: BattleScene, { parties }: BattleScene): BattleScene {
  if (parties === undefined) return scene;
  const partyOn = (side: Side): Party => {
    const party = parties[side];
    const seen = party.members.findIndex(({ id }) => id === scene[side].id);
    if (seen >= 0) return { ...party, active: seen, members: party.members.with(seen, scene[side]) };
    const members = [...party.members, scene[side]];
    return { ...party, active: party.members.length, members, unseen: Math.max(0, party.unseen - 1) };
  };
  return { ...scene, parties: { player: partyOn("player"), opponent: partyOn("opponent") } };
}
