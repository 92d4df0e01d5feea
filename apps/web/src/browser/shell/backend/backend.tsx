import { FetchAssetContext } from "@turnlog/stage";
import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useCallback, useContext } from "preact/hooks";
import type { Backend } from "../../../wire/backend.ts";

/** A page that shows only one log has none. */
export const BackendContext: Context<Backend | undefined> = createContext<Backend | undefined>(undefined);

interface Props {
  readonly backend: Backend;
  readonly children: ComponentChildren;
}

/** All that is inside asks this back end, and the stage gets its pictures and sounds from it. */
export function BackendProvider({ backend, children }: Props): JSX.Element {
  const fetchAsset = useCallback(async (name: string) => (await backend.asset({ name })).uri, [backend]);
  return (
    <BackendContext.Provider value={backend}>
      <FetchAssetContext.Provider value={fetchAsset}>{children}</FetchAssetContext.Provider>
    </BackendContext.Provider>
  );
}

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (backend === undefined) throw new Error("This page has no back end.");
  return backend;
}

export function useShowsCommands(): boolean {
  const backend = useContext(BackendContext);
  return backend === undefined || backend.terminal !== undefined;
}
