import type { JSX } from "preact";
import type { FrontProps } from "./app.tsx";
import { HomePage } from "./home/home-page.tsx";
import { LadderPage } from "./play/ladder/ladder-page.tsx";

export function AllGames({ route, address, onFile }: FrontProps): JSX.Element {
  if (route.page === "ladder") return <LadderPage key={route.game} game={route.game} player={route.player} />;
  return <HomePage route={route} address={address} onFile={onFile} />;
}
