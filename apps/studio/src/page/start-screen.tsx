import { newestOfEach, type Plugin } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import { ErrorNotice, navigate, Poster, Shell, useGames } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BringPack, useBringing } from "./bring-pack.tsx";
import type { Desk } from "./desk.ts";
import { NameDialog } from "./name-dialog.tsx";
import { OwnPacks } from "./own-packs.tsx";
import { templateFor } from "./templates.ts";

export function StartScreen({ desk }: { readonly desk: Desk }): JSX.Element {
  // A game that builds on another has the most to make, so it comes first.
  const games = newestOfEach(useGames()).toSorted((a, b) => Number("borrows" in b) - Number("borrows" in a));
  const [chosen, setChosen] = useState<Plugin>();
  const bringing = useBringing(desk);
  const create = async (game: Plugin, name: string): Promise<void> => {
    const manifest = await templateFor(game.id, name, desk.addressOf("datapacks"));
    navigate({ page: "studio", pack: await desk.create(name, name, new Map([["pack.yaml", manifest]])) });
  };
  return (
    <Shell title="Studio" live={{}}>
      <div class="home studio-start">
        <div class="welcome">
          <h1>Make a game.</h1>
          <p>Start from one that works, add your own creatures, try them, and send it to a friend.</p>
        </div>
        {bringing.error !== undefined && <ErrorNotice error={bringing.error} />}
        <OwnPacks desk={desk} />
        <div class="games">
          {games.map((game) => (
            <section key={game.id} class="panel game" aria-label={game.title}>
              <Poster game={game} />
              <h2>{game.title}</h2>
              <small class="extras">
                {desk.published.edition.packs.find(({ id }) => id === game.classicPack)?.description}
              </small>
              <div class="row">
                <button type="button" class="button primary" onClick={() => setChosen(game)}>
                  <Icon name="plus" />
                  Start from {game.title}
                </button>
              </div>
            </section>
          ))}
        </div>
        <BringPack bringing={bringing} />
      </div>
      {bringing.shown}
      {chosen && (
        <NameDialog
          title={`A new ${chosen.title} game`}
          label="What is it called?"
          hint="You can change this later."
          value="My game"
          action="Start making it"
          onName={(name) => create(chosen, name)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Shell>
  );
}
