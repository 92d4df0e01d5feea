import { beatsAt, type Plugin, type Step, sceneAt } from "@turnlog/core";
import type { Frame } from "@turnlog/stage";
import { Stage, useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useBackend } from "../shell/backend/backend.tsx";
import { useGames } from "../shell/games-context.ts";
import { openSource } from "./log/open-source.ts";
import type { Timeline } from "./log/timeline.ts";

/** A moment from the game's example. */
export function Poster({ game }: { readonly game: Plugin }): JSX.Element {
  const backend = useBackend();
  const games = useGames();
  const frame = useLoaded(
    async () => posterOf((await openSource(backend, { kind: "example", name: game.id }, games)).timeline),
    [game],
  ).value;
  return (
    <div class="poster" aria-hidden="true">
      {frame && <Stage frame={frame} />}
    </div>
  );
}

function posterOf(timeline: Timeline): Frame {
  const steps = timeline.steps(0, timeline.end.revision);
  const appeals = steps.map(appealOf);
  return timeline.frameAt(appeals.indexOf(Math.max(...appeals)));
}

/** A long walk makes the best picture, and next to that a hard blow between two who look different. */
function appealOf({ before, event, after }: Step): number {
  const scene = sceneAt(after);
  if (scene.kind === "map") return 1 + scene.path().length;
  const hit = beatsAt(before, event).find((beat) => beat.kind === "hit");
  if (scene.kind !== "battle" || !hit || scene.player.id === scene.opponent.id) return 0;
  return 1 - 1 / (1 + hit.damage + scene.opponent.gauges.reduce((sum, { value }) => sum + value, 0));
}
