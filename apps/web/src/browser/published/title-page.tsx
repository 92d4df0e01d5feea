import { findGame } from "@turnlog/core";
import { Backdrop, Portrait, useLoaded, useMusic } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fragmentOf, type Route } from "../../wire/route.ts";
import { BattleButtons } from "../play/saves/battle-buttons.tsx";
import { SavesPanel, useSaves } from "../play/saves/saves-panel.tsx";
import { StartButton } from "../play/saves/start-button.tsx";
import type { Address } from "../shell/address.ts";
import { useBackend } from "../shell/backend/backend.tsx";
import { useGames } from "../shell/games-context.ts";
import { NamingDialog } from "../shell/naming-dialog.tsx";
import { Shell } from "../shell/shell.tsx";

interface Props {
  readonly route: Route & { readonly page: "home" | "ladder" };
  readonly address: Address;
}

/** The home page of one published game. */
export function TitlePage({ route, address }: Props): JSX.Element {
  const backend = useBackend();
  const edition = backend.published?.edition;
  const pack = edition?.packs[0];
  if (!edition?.cover || !pack) throw new Error("This is not the page of one game.");
  const { title, icon, cover } = edition;
  const game = findGame(useGames(), pack.game);
  // The page needs the game's code for the first question, and can fetch it while the title is read.
  useLoaded(async () => game.fetchCode?.(), []);
  const saves = useSaves(route.page === "home" ? route : { page: "home" }, address);
  const latest = saves.value?.saves.find(({ status }) => status === "playing");
  const [isNaming, setNaming] = useState(false);
  useMusic(cover.music);
  const asked = { game: game.id, pack: pack.id };
  return (
    <Shell live={saves.live}>
      <div class="title-screen">
        <div class="cover">
          <Backdrop place={title} picture={cover.backdrop} />
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {cover.backdrop === undefined && (
            <div class="cover-cast" aria-hidden="true">
              {cover.cast.map((figure) => (
                <Portrait key={figure.id} {...figure} />
              ))}
              {cover.cast.length === 0 && <img class="crest" src={icon} alt="" />}
            </div>
          )}
        </div>
        {cover.description && <p class="blurb">{cover.description}</p>}
        <nav class="title-menu" aria-label="Menu">
          {latest && (
            <a class="button primary" href={fragmentOf({ page: "play", save: latest.name })}>
              Continue <small>{latest.summary}</small>
            </a>
          )}
          <StartButton primary={!latest} create={() => backend.start(asked)}>
            New game
          </StartButton>
          {"teams" in game && <BattleButtons pack={pack.id} />}
          {"dex" in game && (
            <a class="button" href={fragmentOf({ page: "dex", pack: pack.id })}>
              Dex
            </a>
          )}
          <button type="button" class="more" onClick={() => setNaming(true)}>
            Start with a name or a seed
          </button>
        </nav>
        <SavesPanel saves={saves} />
      </div>
      {isNaming && (
        <NamingDialog
          title="Start a game"
          about="The same seed and the same answers always give the same game."
          defaultSeed="Random"
          create={(naming) => backend.start({ ...asked, ...naming })}
          onClose={() => setNaming(false)}
        />
      )}
    </Shell>
  );
}
