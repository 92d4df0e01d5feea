import { MEAN_RATING } from "../statistics/ratings.ts";
import type { Standing } from "../statistics/standings.ts";
import { html, type Markup } from "./markup.ts";
import { type Tier, tiersOf } from "./tiers.ts";

/** The chart spans at least this either way, so that a balanced pack looks balanced. */
const LEAST_REACH = 200;

interface Bar {
  readonly label: string;
  /** In rating points, from the mean. */
  readonly lead: number;
  readonly figure: string;
}

export function ratingChart(standings: readonly Standing[]): Markup {
  return barChart(
    tiersOf(standings).map((tier) => {
      const rating = meanRating(tier);
      return { label: tier.label, lead: rating - MEAN_RATING, figure: String(Math.round(rating)) };
    }),
  );
}

/** Bars to either side of the mean. Names and figures stay outside the drawing, so that they fit any screen. */
export function barChart(bars: readonly Bar[]): Markup {
  const reach = Math.max(LEAST_REACH, ...bars.map(({ lead }) => Math.abs(lead)));
  const rows = bars.map(({ label, lead, figure }) => {
    const width = (50 * Math.abs(lead)) / reach;
    const left = lead < 0 ? 50 - width : 50;
    return html`<li><bdi>${label}</bdi><svg aria-hidden="true">
<rect class="${lead < 0 ? "behind" : "ahead"}" x="${left.toFixed(2)}%" width="${width.toFixed(2)}%" y="15%" height="70%" rx="2"/>
<line x1="50%" x2="50%" y2="100%"/></svg><b>${figure}</b></li>\n`;
  });
  return html`<ol class="chart">${rows}</ol>`;
}

function meanRating({ members }: Tier): number {
  return members.reduce((sum, { rating }) => sum + rating, 0) / members.length;
}
