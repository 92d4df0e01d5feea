import { newestOfEach } from "@turnlog/core";
import { Icon, useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fragmentOf, type Route } from "../../wire/route.ts";
import { SavesPanel, useSaves } from "../play/saves/saves-panel.tsx";
import type { Address } from "../shell/address.ts";
import { useBackend } from "../shell/backend/backend.tsx";
import { onReconnect } from "../shell/backend/reconnection.ts";
import { Command } from "../shell/command.tsx";
import { FilePicker } from "../shell/drop-target.tsx";
import { useGames } from "../shell/games-context.ts";
import { Shell } from "../shell/shell.tsx";
import { useKeptScroll } from "../shell/use-kept-scroll.ts";
import { GameCard } from "./game-card.tsx";

interface Props {
  readonly route: Route & { readonly page: "home" };
  readonly address: Address;
  readonly onFile: (file: File) => void;
}

export function HomePage({ route, address, onFile }: Props): JSX.Element {
  const backend = useBackend();
  const games = newestOfEach(useGames());
  const saves = useSaves(route, address);
  const packs = useLoaded(backend.packs, []);
  useEffect(() => onReconnect(packs.refresh), []);
  useKeptScroll(saves.value !== undefined && packs.value !== undefined);
  const ladder = (
    <a class="button" href={fragmentOf({ page: "ladder" })}>
      <Icon name="ladder" />
      Ladder
    </a>
  );
  return (
    <Shell live={saves.live} actions={ladder}>
      <div class="home">
        <div class="welcome">
          <h1>Every turn, kept.</h1>
          <p>Play a game, rewind it to any moment, and find out what would have happened.</p>
          {backend.published?.edition.studio && (
            <a class="button primary make" href={fragmentOf({ page: "studio" })}>
              <Icon name="pencil" />
              Make a game
            </a>
          )}
        </div>
        <div class="games">
          {games.map((game) => (
            <GameCard
              key={game.id}
              game={game}
              packs={packs.value?.filter((pack) => pack.game === game.id) ?? []}
            />
          ))}
        </div>
        <SavesPanel saves={saves} />
        <div class="drop-hint">
          <FilePicker onFile={onFile} />
          <p>
            or drop one anywhere.{" "}
            {backend.terminal && (
              <>
                <Command>turnlog replay export</Command> makes them.
              </>
            )}
          </p>
        </div>
      </div>
    </Shell>
  );
}
