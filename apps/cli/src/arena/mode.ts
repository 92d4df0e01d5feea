import type { ArenaSetup, Presentation } from "@turnlog/arena";

export interface ArenaOptions {
  readonly pack?: readonly string[];
  readonly format?: string;
  readonly team?: readonly string[];
  readonly bots?: readonly string[];
  readonly campaign?: true;
  readonly runs?: number;
  readonly level?: number;
  readonly battles?: number;
  readonly policy?: string;
  readonly focus?: string;
  readonly seed: string;
  readonly threads?: number;
  readonly json?: true;
  readonly html?: string;
}

/** One of the things that `arena` does, with its options checked and nothing played yet. */
export interface Mode extends Pick<ArenaSetup, "game" | "content"> {
  play(run: ArenaSetup): Promise<Presentation>;
}
