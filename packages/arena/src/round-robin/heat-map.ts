import { countOf, percent } from "@turnlog/core";
import { html, type Markup } from "../report/markup.ts";
import { type Tier, tiersOf } from "../report/tiers.ts";
import { type Score, shareOf, totalOf } from "../statistics/score.ts";
import type { Standing } from "../statistics/standings.ts";

export const LEGEND: Markup = html`<p class="legend">always loses <span></span> always wins</p>`;

/** How each row did against each column. */
export function heatMap(standings: readonly Standing[]): Markup {
  const tiers = tiersOf(standings);
  const tierOf = new Map(tiers.flatMap((tier) => tier.members.map(({ id }) => [id, tier])));
  const rowOf = (tier: Tier): Markup => {
    const against = new Map(tiers.map((other): [Tier | undefined, Score[]] => [other, []]));
    for (const matchup of tier.members.flatMap(({ matchups }) => matchups)) {
      against.get(tierOf.get(matchup.opponent.id))?.push(matchup);
    }
    const cells = tiers.map((other) => {
      const score = totalOf(against.get(other) ?? []);
      if (score.battles === 0) return html`<td></td>`;
      return html`<td ${shading(score)} title="${story(tier.label, other.label, score)}">${figure(score)}</td>`;
    });
    return html`<tr><th scope="row"><bdi>${tier.label}</bdi></th>${cells}</tr>\n`;
  };
  const headings = tiers.map(({ label }) => html`<th scope="col"><bdi>${label}</bdi></th>`);
  return html`<div class="scroll"><table class="heat" style="--columns:${tiers.length}">
<thead><tr><td></td>${headings}</tr></thead>
<tbody>${tiers.map(rowOf)}</tbody></table></div>`;
}

/** The one row that a focus has, folded into tiles, the hardest opponent first. */
export function heatTiles({ name, matchups }: Standing): Markup {
  const tiles = matchups
    .toSorted((a, b) => shareOf(a) - shareOf(b) || (a.opponent.id < b.opponent.id ? -1 : 1))
    .map(
      (each) =>
        html`<li ${shading(each)} title="${story(name, each.opponent.name, each)}"><bdi>${each.opponent.name}</bdi> <b>${figure(each)}</b></li>\n`,
    );
  return html`<ul class="tiles scroll" tabindex="0">${tiles}</ul>`;
}

/** A draw counts half here, so that two who cannot hurt each other look even. */
function shading(score: Score): Markup {
  const lead = 2 * shareOf(score) - 1;
  return html`class="${lead < 0 ? "behind" : "ahead"}" style="--depth:${Math.round(100 * Math.abs(lead))}%"`;
}

function figure({ wins, battles }: Score): string {
  return percent(wins / battles, 0).slice(0, -1);
}

function story(name: string, opponent: string, { battles, wins, draws }: Score): string {
  const drawn = draws > 0 ? ` and ${countOf(draws, "draw")}` : "";
  return `${name} against ${opponent}: ${countOf(wins, "win")}${drawn} in ${countOf(battles, "battle")}`;
}
