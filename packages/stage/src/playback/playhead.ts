/** Where playback stands, and how each thing that can happen moves it. Times are in milliseconds. */

/** Events that came together, and the time by which they should all have been shown. */
interface Arrival {
  readonly end: number;
  readonly due: number;
}

export interface Playhead {
  readonly at: number;
  /** The timeline's last revision, as far as this playhead has heard. */
  readonly end: number;
  /** `waiting` rests at the end, and turns into `following` when new events come. */
  readonly motion: "paused" | "playing" | "waiting" | "following";
  /** How often it has moved other than one event forwards. What is keyed by this starts afresh on a jump. */
  readonly jumps: number;
  /** What has come while following and is not yet shown, oldest first. */
  readonly arrivals: readonly Arrival[];
  /** The event on show had been rested on when the next came, so it needs no more time. */
  readonly rested: boolean;
  /** No line up to this revision has to wait for its reader any more. */
  readonly read: number;
}

export function startingAt(revision: number, end: number): Playhead {
  const at = Math.min(revision, end);
  return {
    at,
    end,
    motion: at === end ? "waiting" : "paused",
    jumps: 0,
    arrivals: [],
    rested: false,
    read: at,
  };
}

export function isMoving({ motion }: Playhead): boolean {
  return motion === "playing" || motion === "following";
}

export function keepsUp({ motion }: Playhead): boolean {
  return motion === "waiting" || motion === "following";
}

export function movedTo(now: Playhead, revision: number, motion: "paused" | "playing"): Playhead {
  const at = Math.max(0, Math.min(revision, now.end));
  const jumps = at === now.at || at === now.at + 1 ? now.jumps : now.jumps + 1;
  return {
    ...now,
    at,
    jumps,
    motion: at === now.end ? "waiting" : motion,
    arrivals: [],
    rested: false,
    read: at,
  };
}

/** Straight to the end of a page, which is still to be read. */
export function skippedTo(now: Playhead, revision: number): Playhead {
  return { ...movedTo(now, revision, "paused"), motion: "following", read: now.read };
}

/** The page on show has been read. However long that took, what follows it has until `due`. */
export function turned(now: Playhead, due: number): Playhead {
  const { at, end } = now;
  return { ...now, read: at, rested: true, arrivals: at < end ? [{ end, due }] : [] };
}

/** After the event on show has had its time. Never more than one event on, however late it is. */
export function ticked(now: Playhead): Playhead {
  if (now.motion === "playing") return movedTo(now, now.at + 1, "playing");
  if (now.motion !== "following") return now;
  if (now.at === now.end) return { ...now, motion: "waiting" };
  const at = now.at + 1;
  return { ...now, at, arrivals: now.arrivals.filter(({ end }) => end > at), rested: false };
}

export function toggled(now: Playhead): Playhead {
  if (isMoving(now)) return { ...now, motion: "paused", arrivals: [] };
  if (now.at < now.end) return movedTo(now, now.at + 1, "playing");
  return now.motion === "paused" ? { ...now, motion: "following" } : movedTo(now, 0, "playing");
}

export function grownTo(now: Playhead, arrival: Arrival): Playhead {
  const { end } = arrival;
  if (end === now.end) return now;
  if (!keepsUp(now)) return { ...now, end };
  const rested = now.rested || now.at === now.end;
  const read = now.at === now.end ? now.at : now.read;
  return { ...now, end, motion: "following", arrivals: [...now.arrivals, arrival], rested, read };
}

/** The longest that each event may take from `time` on, if every arrival is to be shown when it is due. */
export function timePerEvent({ at, arrivals }: Playhead, time: number): number {
  return arrivals.reduce(
    (least, { end, due }) => Math.min(least, Math.max(0, due - time) / (end - at + 1)),
    Number.POSITIVE_INFINITY,
  );
}
