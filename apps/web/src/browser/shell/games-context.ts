import type { Registry } from "@turnlog/core";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The page's entry point provides it. */
export const GamesContext: Context<Registry> = createContext<Registry>([]);

export function useGames(): Registry {
  return useContext(GamesContext);
}
