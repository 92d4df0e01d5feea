/** What the text box waits on. News that comes together shares a page, so that a long story takes few taps. */
import type { Beat, Line } from "@turnlog/core";
import type { EventNarration, Frame } from "./frame.ts";

/** Sizes are in rows of a phone's text box, which grows over the answers to show a page. */
const ROW_LETTERS = 38;
const PAGE_ROWS = 9;
const SMALL_BOX_ROWS = 3;
/** These take the eye to the stage, so what came before them has to be read first. */
const NEW_ACTS: readonly Beat["kind"][] = ["battle-started", "turn-started", "move", "arrive"];

export interface Page {
  /** The revisions of its first and last lines. */
  readonly from: number;
  readonly to: number;
  /** A last few words need no tap, since they stay on show beside the next question. */
  readonly needsTap: boolean;
}

/**
 * The first page after the revision `read`. It starts with a line that holds. `isAskedAbout` says whether the question
 * at the end is about the last words, which then stay whole beside it.
 */
export function pageAfter(
  read: number,
  end: number,
  frameAt: (revision: number) => Frame,
  isAskedAbout: () => boolean,
): Page | undefined {
  const unread = read < end ? frameAt(end).passages.filter(({ revision }) => revision > read) : [];
  const from = unread.find(({ lines }) => lines.some(({ holds }) => holds))?.revision;
  if (from === undefined) return undefined;
  const rowsTo = (to: number): number => rowsOf(linesOn({ from, to }, unread));
  const leadsToQuestion = isAskedAbout();
  const isShow = ({ beats, scene }: Frame): boolean =>
    beats.some(
      (beat) => beat.kind === "milestone" && (beat.staging || !leadsToQuestion || scene.kind === "battle"),
    );
  let last = frameAt(from);
  for (let revision = from + 1; revision <= end && !isShow(last); revision++) {
    const next = frameAt(revision);
    if (next.beats.some(({ kind }) => NEW_ACTS.includes(kind))) break;
    if (rowsTo(revision) === rowsTo(last.revision)) continue;
    if (rowsTo(revision) > PAGE_ROWS || takesOver(next, last)) break;
    last = next;
  }
  const to = last.revision;
  // A speaker who leaves at the end would be gone before their words were read.
  const fits = leadsToQuestion || (rowsTo(to) <= SMALL_BOX_ROWS && !last.scene.speaker);
  const staysOnShow = rowsTo(end) === rowsTo(to) && fits;
  const isStaged = isShow(last) || last.scene.kind === "battle";
  return { from, to, needsTap: isStaged || !staysOnShow };
}

/** As much of a page as these passages have. */
export function linesOn(
  { from, to }: Pick<Page, "from" | "to">,
  passages: readonly EventNarration[],
): Line[] {
  return passages
    .filter(({ revision }) => revision >= from && revision <= to)
    .flatMap(({ lines }) => lines.filter(({ tone, gauge }) => tone !== "heading" && gauge === undefined));
}

/** A speech that has had its page leaves only its last sentence, if it would not fit the small box. */
export function afterReading(caption: readonly Line[]): readonly Line[] {
  const last = caption.at(-1);
  if (!last?.holds || rowsOf(caption) <= SMALL_BOX_ROWS) return caption;
  const sentence = last.text.split(/(?<=[.!?])\s+/).at(-1);
  return sentence === last.text ? [last] : [{ ...last, text: `… ${sentence}` }];
}

function rowsOf(lines: readonly Line[]): number {
  return lines.reduce((rows, { text }) => rows + Math.ceil(text.length / ROW_LETTERS), 0);
}

/** The stage shows one speaker at a time. */
function takesOver({ scene: { speaker } }: Frame, { scene: { speaker: before } }: Frame): boolean {
  return Boolean(speaker && before && speaker.id !== before.id);
}
