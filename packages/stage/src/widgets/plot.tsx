import type { JSX } from "preact";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Series {
  /** Its class, which gives its colour. */
  readonly name: string;
  readonly points: readonly Point[];
  readonly filled?: boolean;
}

/** A point that stands out, and is a button. */
export interface Pin extends Point {
  readonly kind: string;
  readonly text: string;
  readonly label: string;
  /** The `x` that a click picks. */
  readonly target: number;
}

/** A pin's size, in percent of the smallest plot. */
const PIN = { width: 9, height: 26 };

type Range = readonly [least: number, most: number];

interface Props {
  /** What it shows, in words. */
  readonly label: string;
  readonly series: readonly Series[];
  readonly x: Range;
  readonly y: Range;
  /** The most important first: one with no room beside those is drawn as a dot. */
  readonly pins?: readonly Pin[];
  readonly cursor?: number | undefined;
  /** Receives the `x` of the point nearest to a click. */
  readonly onPick: (x: number) => void;
}

/** A line chart that fills its box. */
export function Plot({ label, series, x, y, pins = [], cursor, onPick }: Props): JSX.Element {
  const across = (value: number): number => percentOf(value, x);
  const down = (value: number): number => 100 - percentOf(value, y);
  const pick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (point: Point): number => Math.abs(across(point.x) - ((clientX - left) / width) * 100);
    const [nearest] = series.flatMap(({ points }) => points).sort((a, b) => distance(a) - distance(b));
    if (nearest) onPick(nearest.x);
  };
  const roomy: Pin[] = [];
  for (const pin of pins) {
    const touches = (other: Pin): boolean =>
      Math.abs(across(pin.x) - across(other.x)) < PIN.width &&
      Math.abs(down(pin.y) - down(other.y)) < PIN.height;
    if (!roomy.some(touches)) roomy.push(pin);
  }
  return (
    <div class="plot">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each point can be reached by a key or a link too */}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label} onClick={pick}>
        <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
        {series.map(({ name, points, filled }) => {
          const line = points.map((point) => `${across(point.x)},${down(point.y)}`).join(" ");
          const [from, to] = [points[0], points.at(-1)].map((point) => across(point?.x ?? 0));
          return (
            <g key={name} class={name}>
              {filled && <polygon points={`${from},100 ${line} ${to},100`} />}
              <polyline points={line} />
            </g>
          );
        })}
        {cursor !== undefined && <path class="cursor" d={`M${across(cursor)} 0V100`} />}
      </svg>
      {pins.map((pin) => (
        <button
          key={`${pin.kind} ${pin.target}`}
          type="button"
          class={`pin ${pin.kind} ${roomy.includes(pin) ? "" : "dot"}`}
          style={{ left: `${across(pin.x)}%`, top: `${down(pin.y)}%` }}
          aria-label={pin.label}
          title={pin.label}
          onClick={() => onPick(pin.target)}
        >
          {roomy.includes(pin) && pin.text}
        </button>
      ))}
    </div>
  );
}

function percentOf(value: number, [least, most]: Range): number {
  return most > least ? Math.max(0, Math.min(100, ((value - least) / (most - least)) * 100)) : 0;
}
