import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { parseRoute, type Route } from "../wire/route.ts";
import { LogPage } from "./log-page.tsx";
import { TeamRoute } from "./play/builder/team-route.tsx";
import { DexPage } from "./play/dex/dex-page.tsx";
import { LazyStudio, type LoadStudio } from "./published/studio-route.tsx";
import { type Address, navigate, useAddress } from "./shell/address.ts";
import { useBackend } from "./shell/backend/backend.tsx";
import { DropTarget } from "./shell/drop-target.tsx";
import { useWayBack, WayBackContext } from "./shell/way-back.ts";
import type { Analyst } from "./viewer/analysis/analyst.ts";

export interface FrontProps {
  readonly route: Route & { readonly page: "home" | "ladder" };
  readonly address: Address;
  readonly onFile: (file: File) => void;
}

interface Props {
  /** What is around the games: the list of them all, or one game's title screen. */
  readonly Front: ComponentType<FrontProps>;
  readonly analyst: Analyst;
  readonly loadStudio?: LoadStudio | undefined;
}

/** The viewer with a back end behind it. */
export function App({ Front, analyst, loadStudio }: Props): JSX.Element {
  const { published } = useBackend();
  const studio = published?.edition.studio;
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
      {(route.page === "home" || route.page === "ladder") && (
        <Front route={route} address={address} onFile={openFile} />
      )}
      {route.page === "dex" && <DexPage key={route.pack} route={route} address={address} />}
      {route.page === "team" && <TeamRoute pack={route.pack} />}
      {(route.page === "watch" || route.page === "play") && (
        <WayBackContext.Provider value={wayBack}>
          <LogPage route={route} address={address} file={file} analyst={analyst} onFile={openFile} />
        </WayBackContext.Provider>
      )}
    </DropTarget>
  );
}
