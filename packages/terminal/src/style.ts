import type { Gauge, Tint, Tone } from "@turnlog/core";
import pico from "picocolors";

export type Colors = ReturnType<typeof pico.createColors>;
type Paint = (text: string) => string;

/** How output should look. */
export interface Style {
  /** A person is watching: show bars, advice and details. Otherwise output is plain and stable. */
  readonly rich: boolean;
  readonly colors: Colors;
  /** The width for prose, which is never more than reads well. */
  readonly width: number;
  /** The whole width of the screen. A pipe has no limit. */
  readonly columns: number;
  readonly height: number;
}

export const CLEAR_LINE = "\r\u001b[K";

const FULL_WIDTH = 80;
const USUAL_HEIGHT = 24;
const BAR_WIDTH = 24;

export function styleFor(
  stream: { isTTY?: boolean; columns?: number; rows?: number },
  env: NodeJS.ProcessEnv,
): Style {
  const rich = stream.isTTY === true;
  return {
    rich,
    colors: pico.createColors(rich && !env.NO_COLOR && env.TERM !== "dumb"),
    get width(): number {
      return Math.min(FULL_WIDTH, (rich && stream.columns) || FULL_WIDTH);
    },
    get columns(): number {
      return (rich && stream.columns) || Number.POSITIVE_INFINITY;
    },
    get height(): number {
      return (rich && stream.rows) || USUAL_HEIGHT;
    },
  };
}

export function paintFor(tone: Tone, colors: Colors): Paint {
  const paints: Record<Tone, Paint> = {
    plain: String,
    story: String,
    banner: (text) => colors.bold(colors.yellow(text)),
    heading: colors.cyan,
    strong: colors.bold,
    quiet: colors.dim,
    good: colors.green,
    bad: colors.red,
    warning: colors.yellow,
    damage: colors.red,
    healing: colors.green,
    effect: colors.blue,
  };
  return paints[tone];
}

/** Anything above nothing shows at least one block, and anything below full lacks at least one. */
export function bar(gauge: Gauge, colors: Colors, width: number = BAR_WIDTH): string {
  const { value, max } = gauge;
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const blocks = share === 0 || share === 1 ? share * width : 1 + Math.floor(share * (width - 1));
  const health = share > 0.5 ? colors.green : share > 0.2 ? colors.yellow : colors.red;
  const paint =
    gauge.kind === "resource"
      ? paintTint(gauge.tint, colors)
      : { hp: health, experience: colors.cyan }[gauge.kind];
  return paint("█".repeat(blocks)) + colors.dim("░".repeat(width - blocks));
}

/** Each of a terminal's colours, and the hue at which the next takes over. */
const HUES = [
  [10, "magenta"],
  [55, "red"],
  [110, "yellow"],
  [175, "green"],
  [225, "cyan"],
  [285, "blue"],
] as const;
const GREY_CHROMA = 0.07;

/** The nearest of a terminal's few colours. A greyish tint is left plain. */
export function paintTint(tint: Tint | undefined, colors: Colors): Paint {
  if (tint === undefined || tint.chroma < GREY_CHROMA) return String;
  return colors[HUES.find(([end]) => tint.hue < end)?.[1] ?? "magenta"];
}
