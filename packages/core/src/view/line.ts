import type { Tint } from "./looks.ts";

/** What a line means. Each view chooses how that looks. */
export type Tone =
  | "plain"
  | "banner"
  | "story"
  /** A title between dashes, or with no text a plain divider. */
  | "heading"
  | "strong"
  | "quiet"
  | "good"
  | "bad"
  | "warning"
  | "damage"
  | "healing"
  /** Something at work besides blows, such as magic or weather. */
  | "effect";

/** Views know what HP and experience are. Whatever else a game counts, it names and colours itself. */
export type Gauge = Amount &
  (
    | { readonly kind: "hp" | "experience" }
    | { readonly kind: "resource"; readonly name: string; readonly tint: Tint }
  );

interface Amount {
  readonly value: number;
  readonly max: number;
  /** The viewer knows only the share: `value` is in hundredths. */
  readonly inPercent?: true;
}

/** `12/30`, or `40%`. */
export function gaugeText(
  { value, max, inPercent }: Gauge,
  figure: (amount: number) => string = String,
): string {
  return inPercent ? `${value}%` : `${figure(value)}/${figure(max)}`;
}

/** A line's text beside its bar, which shows the figures itself. */
export function gaugeLabel(text: string, gauge: Gauge): string {
  const figures = ` ${gaugeText(gauge)}`;
  return text.endsWith(figures) ? text.slice(0, -figures.length) : text;
}

/** One line of text, with no escape codes and no HTML. */
export interface Line {
  readonly text: string;
  readonly tone: Tone;
  /** Drawn as a bar beside the text, where a view can. */
  readonly gauge?: Gauge;
  /** Advice for a person at a terminal or browser. Piped output leaves it out, so that it stays stable. */
  readonly aside?: true;
  /**
   * A speech or a result. A view that replaces its text as it goes keeps this one until the player has read it,
   * and one that folds a status away keeps this one on show.
   */
  readonly holds?: true;
}

export const BLANK: Line = { text: "", tone: "plain" };
export const DIVIDER: Line = { text: "", tone: "heading" };

export function line(text: string, tone: Tone = "plain"): Line {
  return { text, tone };
}

export function aside(text: string, tone: Tone = "quiet"): Line {
  return { text, tone, aside: true };
}

export function held(...lines: readonly Line[]): Line[] {
  return lines.map((each) => ({ ...each, holds: true }));
}

/** A pack's text, which may span lines or be empty. */
export function paragraph(text: string, tone: Tone = "story"): Line[] {
  const trimmed = text.trimEnd();
  return trimmed === "" ? [] : trimmed.split("\n").map((each) => line(each, tone));
}
