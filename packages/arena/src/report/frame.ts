/** What every page of the arena has. */

import { html, type Markup } from "./markup.ts";
import type { Finding, Table } from "./presentation.ts";
import { STYLESHEET } from "./stylesheet.ts";

export function reportPage(
  title: string,
  introduction: readonly string[],
  findings: readonly Finding[],
  sections: readonly Markup[],
  findingsTitle = "Outliers",
): string {
  const items = findings.map(({ verdict, text }) => html`<li class="${verdict}">${text}</li>\n`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Turnlog arena: ${title}</title>
${STYLESHEET}
</head>
<body><main>
<h1>Turnlog arena</h1>
<p>${introduction.join(" ")}</p>
<section><h2>${findingsTitle}</h2><ul class="findings">${items}</ul></section>
${sections}</main></body>
</html>
`.text;
}

export function tableAsHtml({ headings, rows, notes }: Table): Markup {
  const body = rows.map(({ badges, cells: [rank = "", name = "", ...figures] }) => {
    const tags = badges.map((badge) => html` <small>${badge}</small>`);
    return html`<tr><td>${rank}</td><td><bdi>${name}</bdi>${tags}</td>${figures.map((each) => html`<td>${each}</td>`)}</tr>\n`;
  });
  return html`<p>${notes.join(" ")}</p><div class="scroll" tabindex="0"><table class="standings">
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}
