/** The addresses of a site's page. Each is relative to the site's own. */

export function matchFragment(id: string): string {
  return `#/match/${id}`;
}

/** The id in a link to a match, if it is one. */
export function matchIdIn(link: string): string | undefined {
  return /#\/match\/([\w-]+)/.exec(link)?.[1];
}

export function replayPath(id: string): string {
  return `replay/${id}`;
}
