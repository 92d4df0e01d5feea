import { MEAN_RATING } from "../ratings.ts";
import type { Standing } from "../standings.ts";
import { html, type Markup } from "./markup.ts";
import { type Tier, tiersOf } from "./tiers.ts";

/** The chart spans at least this either way, so that a balanced pack looks balanced. */
const LEAST_REACH = 200;

/** Bars to either side of the mean. Names and figures stay outside the drawing, so that they fit any screen. */
export function ratingChart(standings: readonly Standing[]): Markup {
  const tiers = tiersOf(standings).map((tier) => ({
    label: tier.label,
    lead: meanRating(tier) - MEAN_RATING,
  }));
  const reach = Math.max(LEAST_REACH, ...tiers.map(({ lead }) => Math.abs(lead)));
  const rows = tiers.map(({ label, lead }) => {
    const width = (50 * Math.abs(lead)) / reach;
    const left = lead < 0 ? 50 - width : 50;
    return html`<li><bdi>${label}</bdi><svg aria-hidden="true">
<rect class="${lead < 0 ? "behind" : "ahead"}" x="${left.toFixed(2)}%" width="${width.toFixed(2)}%" y="15%" height="70%" rx="2"/>
<line x1="50%" x2="50%" y2="100%"/></svg><b>${Math.round(MEAN_RATING + lead)}</b></li>\n`;
  });
  return html`<ol class="chart">${rows}</ol>`;
}

function meanRating({ members }: Tier): number {
  return members.reduce((sum, { rating }) => sum + rating, 0) / members.length;
}
