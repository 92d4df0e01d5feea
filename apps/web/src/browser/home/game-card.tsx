import { beatsAt, listWords, type Plugin, type Step, sceneAt } from "@turnlog/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OfferedPack, Source } from "../../protocol.ts";
import { fragmentOf } from "../../route.ts";
import { useBackend } from "../backend/backend.ts";
import { openSource } from "../backend/open-source.ts";
import { useGames } from "../games-context.ts";
import type { Timeline } from "../log/timeline.ts";
import { StartButton } from "../published/start-button.tsx";
import type { Frame } from "../stage/frame.ts";
import { Stage } from "../stage/stage.tsx";
import { Icon } from "../ui/icon.tsx";
import { NamingDialog } from "../ui/naming-dialog.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { PackPicker } from "./pack-picker.tsx";

interface Props {
  readonly game: Plugin;
  /** Those that are for this game. */
  readonly packs: readonly OfferedPack[];
}

export function GameCard({ game, packs }: Props): JSX.Element {
  const source: Source = { kind: "example", name: game.id };
  const backend = useBackend();
  const { published } = backend;
  const games = useGames();
  const poster = useLoaded(
    async () => posterOf((await openSource(backend, source, games)).timeline),
    [game],
  ).value;
  const [starting, setStarting] = useState(false);
  const [picked, setPicked] = useState<string>();
  const pack = packs.find(({ id }) => id === picked) ?? packs.findLast(({ given }) => given) ?? packs[0];
  const extras = packs.filter(({ id }) => id !== game.classicPack).map(({ name }) => name);
  return (
    <section class="panel game" aria-label={game.title}>
      <div class="poster" aria-hidden="true">
        {poster && <Stage frame={poster} />}
      </div>
      <h2>{game.title}</h2>
      {extras.length > 0 && <small class="extras">Also with {listWords(extras, "or")}</small>}
      <div class="row">
        <button type="button" class="button primary" onClick={() => setStarting(true)}>
          New game
        </button>
        {published && "teams" in game && (
          <StartButton create={() => published.startBattle({ game: game.id, pack: pack?.id })}>
            Battle the bot
          </StartButton>
        )}
        {pack && "dex" in game && (
          <a class="button" href={fragmentOf({ page: "dex", pack: pack.id })}>
            Dex
          </a>
        )}
        <a class="button" href={fragmentOf({ page: "watch", source, battle: 1 })}>
          <Icon name="play" />
          Watch an example
        </a>
      </div>
      {starting && (
        <NamingDialog
          title={`New ${game.title} game`}
          about={
            backend.terminal
              ? "It goes into the same store as the games that you play in a terminal."
              : "It is kept in this browser."
          }
          defaultSeed="Random"
          create={(naming) => backend.start({ game: game.id, pack: pack?.id, ...naming })}
          onClose={() => setStarting(false)}
        >
          {packs.length > 1 && (
            <PackPicker packs={packs} chosen={pack} onChoose={({ id }) => setPicked(id)} />
          )}
        </NamingDialog>
      )}
    </section>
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
