import { html, type Markup } from "./markup.ts";

/** Blue against orange, which colour-blind readers can tell apart. Text stays legible on the deepest of each. */
export const STYLESHEET: Markup = html`<style>
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --ink: #1a1f29; --quiet: #596273; --rule: #dde1e8; --even: #f1f2f5;
  --ahead: #5aa2ee; --behind: #f5934a;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151b; --card: #1b2029; --ink: #eef1f6; --quiet: #9da7b8; --rule: #313947; --even: #262c37;
    --ahead: #2369bd; --behind: #ab5010;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 72rem; margin: auto; padding: 2rem 1rem; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 1.9rem; letter-spacing: -0.02em; }
h2 { margin: 0; font-size: 1.15rem; }
p { margin: 0.25rem 0 0.75rem; color: var(--quiet); overflow-wrap: anywhere; }
section { margin-top: 1.25rem; padding: 1.25rem; border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
ul, ol { margin: 0; padding: 0; list-style: none; }
details { margin-top: 0.75rem; }
summary { cursor: pointer; }
.scroll { overflow: auto; }
.scroll[tabindex] { max-height: 80vh; }
.ahead, .strong { --hue: var(--ahead); }
.behind, .weak, .missed { --hue: var(--behind); }
.heat .ahead, .heat .behind, .tiles li { background: color-mix(in oklab, var(--hue) var(--depth), var(--even)); }
.heat bdi, .tiles bdi, .chart bdi { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.findings li { margin-top: 0.5rem; padding-left: 0.75rem; border-left: 4px solid var(--hue, var(--rule)); overflow-wrap: anywhere; }

.chart { display: grid; grid-template-columns: fit-content(30%) 1fr auto; column-gap: 0.75rem; }
.chart li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; }
.chart li:hover, .standings tbody tr:hover { background: var(--even); }
.chart bdi, .chart b { text-align: right; }
.chart svg { width: 100%; height: 1.5em; }
.chart rect { fill: var(--hue); }
.chart line { stroke: var(--quiet); }

.legend { display: flex; align-items: center; gap: 0.5rem; font-size: 0.85rem; }
.legend span { width: 9rem; height: 0.7rem; border-radius: 3px; background: linear-gradient(to right in oklab, var(--behind), var(--even), var(--ahead)); }
.heat { --cell: clamp(1.6rem, min(56rem, 100vw - 11rem) / var(--columns), 3.2rem); margin: auto; border-spacing: 2px; font-size: clamp(0.7rem, var(--cell) * 0.4, 0.95rem); }
.heat td { width: var(--cell); min-width: 1.6rem; height: var(--cell); padding: 0; border-radius: 3px; text-align: center; }
.heat td[title]:hover { outline: 2px solid var(--ink); }
.heat th { padding: 0; font-weight: 500; }
.heat th bdi { max-inline-size: 10em; }
.heat thead th { vertical-align: bottom; }
.heat thead bdi { margin: 0 auto 0.4em; writing-mode: vertical-rl; rotate: 180deg; }
.heat tbody th, .heat thead td { position: sticky; left: 0; padding-right: 0.5em; background: var(--card); text-align: right; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: 3px; }
.tiles li { display: flex; justify-content: space-between; gap: 0.5rem; padding: 0.4rem 0.6rem; border-radius: 4px; }

.standings { width: 100%; border-collapse: collapse; white-space: nowrap; }
.standings th { position: sticky; top: 0; background: var(--card); color: var(--quiet); font-weight: 500; }
.standings :is(th, td) { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; }
.standings :is(th, td):first-child { width: 0; color: var(--quiet); }
.standings :is(th, td):nth-child(2) { text-align: left; }
.standings small { margin-left: 0.4rem; padding: 0.1em 0.55em; border-radius: 1em; background: var(--even); color: var(--quiet); }
@media (max-width: 30rem) {
  .chart { grid-template-columns: fit-content(45%) 1fr auto; }
  .standings small { display: none; }
}
</style>`;
