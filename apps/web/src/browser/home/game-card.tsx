import { listWords, type Plugin } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OfferedPack, Source } from "../../wire/protocol.ts";
import { fragmentOf } from "../../wire/route.ts";
import { BattleButtons } from "../play/saves/battle-buttons.tsx";
import { useBackend } from "../shell/backend/backend.tsx";
import { NamingDialog } from "../shell/naming-dialog.tsx";
import { Poster } from "../viewer/poster.tsx";
import { PackPicker } from "./pack-picker.tsx";

interface Props {
  readonly game: Plugin;
  /** Those that are for this game. */
  readonly packs: readonly OfferedPack[];
}

export function GameCard({ game, packs }: Props): JSX.Element {
  const source: Source = { kind: "example", name: game.id };
  const backend = useBackend();
  const [starting, setStarting] = useState(false);
  const [picked, setPicked] = useState<string>();
  const pack = packs.find(({ id }) => id === picked) ?? packs.findLast(({ given }) => given) ?? packs[0];
  const extras = packs.filter(({ id }) => id !== game.classicPack).map(({ name }) => name);
  return (
    <section class="panel game" aria-label={game.title}>
      <Poster game={game} />
      <h2>{game.title}</h2>
      {extras.length > 0 && <small class="extras">Also with {listWords(extras, "or")}</small>}
      <div class="row">
        <button type="button" class="button primary" onClick={() => setStarting(true)}>
          New game
        </button>
        {pack && "teams" in game && <BattleButtons pack={pack.id} />}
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
