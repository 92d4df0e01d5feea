import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseRoute, type Route } from "../wire/route.ts";
import { HomePage } from "./home/home-page.tsx";
import { LogPage } from "./log-page.tsx";
import { TeamRoute } from "./play/builder/team-route.tsx";
import { DexPage } from "./play/dex/dex-page.tsx";
import { LadderPage } from "./play/ladder/ladder-page.tsx";
import { LazyStudio, type LoadStudio } from "./published/studio-route.tsx";
import { TitlePage } from "./published/title-page.tsx";
import { navigate, useAddress } from "./shell/address.ts";
import { useBackend } from "./shell/backend/backend.tsx";
import { DropTarget } from "./shell/drop-target.tsx";
import { useWayBack, WayBackContext } from "./shell/way-back.ts";
import type { Analyst } from "./viewer/analysis/analyst.ts";

interface Props {
  readonly analyst: Analyst;
  readonly loadStudio?: LoadStudio | undefined;
}

/** The viewer with a back end behind it. */
export function App({ analyst, loadStudio }: Props): JSX.Element {
  const { published } = useBackend();
  const { cover, studio, packs: [pack] = [] } = published?.edition ?? {};
  const address = useAddress();
  const wayBack = useWayBack();
  const asked = parseRoute(address.fragment);
  const route: Route = asked.page === "studio" && !studio ? { page: "home" } : asked;
  const [file, setFile] = useState<File>();
  const openFile = (chosen: File): void => {
    setFile(chosen);
    // A link to a moment in this file has been waiting for it.
    const linked =
      route.page === "watch" && route.source.kind === "upload" && route.source.name === chosen.name;
    if (!linked) navigate({ page: "watch", source: { kind: "upload", name: chosen.name } });
  };
  if (route.page === "studio" && published && studio && loadStudio)
    return (
      <LazyStudio load={loadStudio} route={route} address={address} published={published} setup={studio} />
    );
  return (
    <DropTarget onFile={openFile}>
      {route.page === "home" &&
        (published && cover && pack ? (
          <TitlePage published={published} cover={cover} pack={pack} route={route} address={address} />
        ) : (
          <HomePage route={route} address={address} onFile={openFile} />
        ))}
      {route.page === "dex" && <DexPage key={route.pack} route={route} address={address} />}
      {route.page === "team" && <TeamRoute pack={route.pack} />}
      {route.page === "ladder" && <LadderPage key={route.game} game={route.game} player={route.player} />}
      {(route.page === "watch" || route.page === "play") && (
        <WayBackContext.Provider value={wayBack}>
          <LogPage route={route} address={address} file={file} analyst={analyst} onFile={openFile} />
        </WayBackContext.Provider>
      )}
    </DropTarget>
  );
}
