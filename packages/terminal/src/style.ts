import type { Gauge, Tone } from "@turnlog/core";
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
    mana: colors.blue,
  };
  return paints[tone];
}

/** Anything above nothing shows at least one block, and anything below full lacks at least one. */
export function bar({ kind, value, max }: Gauge, colors: Colors, width: number = BAR_WIDTH): string {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const blocks = share === 0 || share === 1 ? share * width : 1 + Math.floor(share * (width - 1));
  const health = share > 0.5 ? colors.green : share > 0.2 ? colors.yellow : colors.red;
  const paint = { hp: health, mana: colors.blue, experience: colors.cyan, durability: colors.white }[kind];
  return paint("█".repeat(blocks)) + colors.dim("░".repeat(width - blocks));
}

const BADGE_COLORS = {
  red: ["fire", "fighting"],
  blue: ["water", "dragon"],
  green: ["grass", "bug"],
  yellow: ["electric", "ground", "rock"],
  magenta: ["poison", "psychic", "ghost", "fairy"],
  cyan: ["ice", "flying"],
} as const;

export function paintBadge(badge: string, colors: Colors): Paint {
  const names = ["red", "blue", "green", "yellow", "magenta", "cyan"] as const;
  const color = names.find((name) => BADGE_COLORS[name].some((each) => each === badge.toLowerCase()));
  return color ? colors[color] : String;
}
