import { type Context, createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseRoute } from "../../wire/route.ts";

/** The address in the studio from which the game on show was started, if it was. */
export const WayBackContext: Context<string | undefined> = createContext<string | undefined>(undefined);

/** It holds through rematches and replays, until any other page is opened. */
export function useWayBack(): string | undefined {
  const [wayBack, setWayBack] = useState<string>();
  useLayoutEffect(() => {
    const follow = ({ oldURL }: HashChangeEvent): void => {
      const left = new URL(oldURL).hash;
      if (!["play", "watch"].includes(parseRoute(location.hash).page)) setWayBack(undefined);
      else if (parseRoute(left).page === "studio") setWayBack(left);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return wayBack;
}
