import { newestOfEach } from "@turnlog/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fragmentOf, type Route } from "../../route.ts";
import { useBackend } from "../backend/backend.ts";
import { onReconnect } from "../backend/reconnection.ts";
import { useGames } from "../games-context.ts";
import type { Address } from "../ui/address.ts";
import { Command } from "../ui/command.tsx";
import { FilePicker } from "../ui/drop-target.tsx";
import { Icon } from "../ui/icon.tsx";
import { Shell } from "../ui/shell.tsx";
import { useKeptScroll } from "../ui/use-kept-scroll.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameCard } from "./game-card.tsx";
import { SavesPanel, useSaves } from "./saves-panel.tsx";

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
