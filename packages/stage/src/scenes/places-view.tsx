import type { Cell, Figure, PlacesScene } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Islands } from "../art/islands.tsx";
import { Landmarks } from "../art/landmarks.tsx";
import { type PlottedNode, ROOM, sheetOf } from "../art/map-sheet.ts";
import { Portrait } from "../art/portrait.tsx";
import type { Frame } from "../playback/frame.ts";
import { IconButton } from "../widgets/icon.tsx";
import { Bar } from "./bar.tsx";
import { healthOf } from "./bench.tsx";
import { Facts } from "./facts.tsx";
import { Ribbon } from "./ribbon.tsx";
import { Tags } from "./tags.tsx";
import { usePanning } from "./use-panning.ts";

const STATUS_WORDS: Readonly<Record<PlottedNode["status"], string>> = {
  current: "You are here",
  visited: "Visited",
  open: "Not visited yet",
  closed: "Out of reach",
};

interface Props {
  readonly scene: PlacesScene;
  readonly frame: Frame;
  /** With it, the places can be clicked. */
  readonly onPlace?: ((id: string) => void) | undefined;
}

/** A map that follows the party, and the party beside it. */
export function PlacesView({ scene, frame, onPlace }: Props): JSX.Element {
  const sheet = useMemo(() => sheetOf(scene), [scene]);
  const { width, height, nodes } = sheet;
  const [isWhole, setWhole] = useState(false);
  const here = nodes.find(({ status }) => status === "current");
  const fractionOfMap = ({ x, y }: Cell): Cell => ({ x: x / width, y: y / height });
  const styleAt = (cell: Cell): Record<string, number> => ({
    "--x": fractionOfMap(cell).x,
    "--y": fractionOfMap(cell).y,
  });
  const viewport = usePanning(fractionOfMap(here ?? { x: 0, y: 0 }), isWhole);
  const [lead] = scene.figures;
  return (
    <>
      <div class={isWhole ? "atlas whole" : "atlas"}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section ref={viewport} class="viewport" aria-label="Map" tabIndex={0}>
          <div
            class="map-sheet"
            style={{
              "--width": width,
              "--depth": height,
              "--room-width": ROOM.width,
              "--room-depth": ROOM.height,
            }}
          >
            <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
              <Islands sheet={sheet} />
              <Landmarks sheet={sheet} />
            </svg>
            {here && lead && (
              <div class="traveller" style={styleAt(here)}>
                <Portrait {...lead} />
              </div>
            )}
            {nodes.map((node) => (
              <Signpost key={node.id} node={node} style={styleAt(node)} onPlace={onPlace} />
            ))}
          </div>
        </section>
        <IconButton
          icon={isWhole ? "zoomIn" : "zoomOut"}
          label={isWhole ? "Show the map up close" : "Show the whole map"}
          onClick={() => setWhole(!isWhole)}
        />
      </div>
      <div class="company">
        <Ribbon frame={frame} />
        <ul aria-label="Party">
          {scene.figures.map((figure, index) => (
            <Companion key={index} figure={figure} />
          ))}
        </ul>
        <Facts facts={scene.facts} />
      </div>
    </>
  );
}

interface SignpostProps extends Pick<Props, "onPlace"> {
  readonly node: PlottedNode;
  readonly style: Record<string, number>;
}

function Signpost({ node: { id, name, status, tags }, style, onPlace }: SignpostProps): JSX.Element {
  const about = [
    name,
    STATUS_WORDS[status],
    ...tags.map(({ label, detail }) => (detail ? `${label}: ${detail}` : label)),
  ];
  const looks = { class: `signpost ${status}`, style, title: about.join(". ") };
  if (!onPlace)
    return (
      <div {...looks}>
        <bdi>{name}</bdi>
      </div>
    );
  // The keyboard has the same places in a menu, and should not have to tab through them all to reach the answers.
  return (
    <button {...looks} type="button" tabIndex={-1} aria-label={looks.title} onClick={() => onPlace(id)}>
      <bdi>{name}</bdi>
    </button>
  );
}

function Companion({ figure }: { readonly figure: Figure }): JSX.Element {
  const { name, level, gauges, tags } = figure;
  const hp = gauges.find(({ kind }) => kind === "hp");
  return (
    <li class={healthOf(figure) === 0 ? "companion out" : "companion"}>
      <Portrait {...figure} />
      <span class="called">
        <bdi>{name}</bdi> {level !== undefined && <small>Lv {level}</small>}
      </span>
      {hp && <Bar gauge={hp} />}
      <Tags tags={tags} />
    </li>
  );
}
