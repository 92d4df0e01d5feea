import { currentGames } from "@turnlog/games";
import type { JSX } from "preact";
import { fragmentOf } from "../../route.ts";
import { fetchSaves } from "../server/api.ts";
import { useLive } from "../server/use-live.ts";
import { FilePicker } from "../ui/drop-target.tsx";
import { Icon } from "../ui/icon.tsx";
import { Pending } from "../ui/notice.tsx";
import { Shell } from "../ui/shell.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameCard } from "./game-card.tsx";
import { SaveList } from "./save-list.tsx";

export function HomePage({ onFile }: { readonly onFile: (file: File) => void }): JSX.Element {
  const saves = useLoaded(fetchSaves, []);
  const live = useLive(undefined, saves.refresh);
  const ladder = (
    <a class="button" href={fragmentOf({ page: "ladder" })}>
      <Icon name="ladder" />
      Ladder
    </a>
  );
  return (
    <Shell live={live} actions={ladder}>
      <div class="home">
        <div class="welcome">
          <h1>Every turn, kept.</h1>
          <p>Play a game, rewind it to any moment, and find out what would have happened.</p>
        </div>
        <div class="games">
          {currentGames.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
        <section class="panel">
          <h2>Your saves</h2>
          {saves.value ? <SaveList saves={saves.value} /> : <Pending of={saves} />}
        </section>
        <div class="drop-hint">
          <FilePicker onFile={onFile} />
          <p>
            or drop one anywhere. <code>turnlog replay export</code> makes them.
          </p>
        </div>
      </div>
    </Shell>
  );
}
