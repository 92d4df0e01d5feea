import type { PinnedContent, Plugin, TeamFormat } from "@turnlog/core";
import type { SiteState } from "../state/site-state.ts";
import type { Referee } from "./referee.ts";

export interface Settings {
  /** The game and content of new matches. One that is under way keeps its own. */
  readonly game: Plugin;
  readonly pinned: PinnedContent;
  readonly title: string;
  /** Those that new matches may have, the usual one first. */
  readonly formats: readonly TeamFormat[];
  /** The page's files, by the path that a browser asks for. */
  readonly page?: (
    path: string,
    title: string,
  ) => Promise<{ readonly type: string; readonly body: string } | undefined>;
  readonly turnSeconds: number;
  /** How long a match waits for somebody to join. */
  readonly openSeconds: number;
  /** A code without which nobody can sign up. */
  readonly invite?: string | undefined;
  readonly publicUrl?: URL | undefined;
  /** Whether a reverse proxy adds each client's address to `X-Forwarded-For`. */
  readonly behindProxy: boolean;
  /** Whether a name with no account may play through Showdown's protocol. */
  readonly guests: boolean;
  readonly rateLimits: boolean;
  readonly passwordCost: number;
}

/** What every route works with. */
export interface Site extends SiteState {
  readonly settings: Settings;
  readonly referee: Referee;
}
