import { newestOfEach } from "@turnlog/core";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { fragmentOf, type Route } from "../../route.ts";
import { useBackend } from "../backend/backend.ts";
import { onReconnect } from "../backend/reconnection.ts";
import { useCurrent } from "../backend/use-current.ts";
import { useGames } from "../games-context.ts";
import type { Address } from "../ui/address.ts";
import { Command } from "../ui/command.tsx";
import { FilePicker } from "../ui/drop-target.tsx";
import { Icon } from "../ui/icon.tsx";
import { Pending } from "../ui/notice.tsx";
import { Shell } from "../ui/shell.tsx";
import { useKeptScroll } from "../ui/use-kept-scroll.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameCard } from "./game-card.tsx";
import { type Browsing, SAVES_AT_ONCE, SaveList } from "./save-list.tsx";

interface Props {
  readonly route: Route & { readonly page: "home" };
  readonly address: Address;
  readonly onFile: (file: File) => void;
}

export function HomePage({ route, address, onFile }: Props): JSX.Element {
  const backend = useBackend();
  const games = newestOfEach(useGames());
  const [browsing, browse] = useBrowsing(route, address);
  const { search, part } = browsing;
  const saves = useCurrent(
    "saves",
    () => backend.saves({ search, offset: (part - 1) * SAVES_AT_ONCE, limit: SAVES_AT_ONCE }),
    [search, part],
  );
  const packs = useLoaded(backend.packs, []);
  useEffect(() => onReconnect(packs.refresh), []);
  useKeptScroll(saves.value !== undefined && packs.value !== undefined);
  useEffect(() => {
    // Saves were removed, or the link is an old one.
    const last = Math.max(1, Math.ceil((saves.value?.total ?? 0) / SAVES_AT_ONCE));
    if (saves.value?.search === search && part > last) browse({ search, part: last });
  }, [saves.value]);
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
        <section class="panel">
          <h2>Your saves</h2>
          {saves.value ? (
            <SaveList found={saves.value} browsing={browsing} onBrowse={browse} />
          ) : (
            <Pending of={saves} />
          )}
        </section>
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

/** The search and the page stand in the address, so that Back and a reload return to them. */
function useBrowsing(
  { search = "", part = 1 }: Props["route"],
  address: Address,
): [Browsing, (to: Browsing) => void] {
  const [browsing, setBrowsing] = useState<Browsing>({ search, part });
  useLayoutEffect(() => setBrowsing({ search, part }), [address]);
  const browse = (to: Browsing): void => {
    setBrowsing(to);
    history.replaceState(history.state, "", fragmentOf({ page: "home", ...to }) || "#/");
  };
  return [browsing, browse];
}
