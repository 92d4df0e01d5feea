import type { JSX } from "preact";
import type { MapSheet, PlottedNode } from "./map-sheet.ts";
import { isSettlement } from "./terrain.ts";

/** What changes on a map as the game goes on: its ways, their gates, and a mark for each place. */
export function Landmarks({ sheet: { nodes, links } }: { readonly sheet: MapSheet }): JSX.Element {
  const isWalked = ({ from, to, closed }: MapSheet["links"][number]): boolean =>
    !closed && from.status !== "closed" && to.status !== "closed";
  const waysOf = (walked: boolean): string =>
    links
      .filter((link) => isWalked(link) === walked)
      .map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
      .join("");
  // Only the gates at the edge of what is open tell the player anything.
  const gates = links.filter(
    ({ from, to, closed }) => closed && (from.status !== "closed" || to.status !== "closed"),
  );
  return (
    <>
      <path class="far-ways" d={waysOf(false)} />
      <path class="verges" d={waysOf(true)} />
      <path class="ways" d={waysOf(true)} />
      {gates.map(({ from, to }) => (
        <g
          key={`${from.id} ${to.id}`}
          class="gate"
          transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}
        >
          <circle r="9" />
          <path d="M-4-1h8v6h-8zM-2.5-1v-2a2.5 2.5 0 0 1 5 0v2H1.3v-2a1.3 1.3 0 0 0-2.6 0v2z" />
        </g>
      ))}
      {nodes.map((node) => (
        <Landmark key={node.id} node={node} />
      ))}
    </>
  );
}

function Landmark({ node: { x, y, kind, status, tags } }: { readonly node: PlottedNode }): JSX.Element {
  const tone = (["bad", "good"] as const).find((each) => tags.some((tag) => tag.tone === each));
  return (
    <g class={`landmark ${status}`} transform={`translate(${x} ${y})`}>
      <ellipse class="halo" rx="24" ry="14" />
      {isSettlement(kind) ? (
        <>
          <path class="walls" d="M-20-6h13V6h-13zM7-6h13V6H7zM-8-12H8V8H-8z" />
          <path class="roofs" d="M-22-6l8.5-9 5.5 6v3zM22-6l-8.5-9L8-9v3zM-11-12 0-24l11 12z" />
          <path class="doors" d="M-2.5 0h5v8h-5zM-16-2h4v4h-4zM12-2h4v4h-4zM-2-9h4v4h-4z" />
        </>
      ) : (
        <ellipse class="waypoint" rx="10" ry="7" />
      )}
      {tone && status !== "closed" && (
        <g class={`flag ${tone}`} transform="translate(20 -20)">
          <circle r="7" />
          <path d={tone === "bad" ? "M0-3.5v3.5M0 3.4v.1" : "M-3 0l2 2.5 4-5"} />
        </g>
      )}
    </g>
  );
}
