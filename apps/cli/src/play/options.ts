import type { TrialOptions } from "@turnlog/core";

export const VIEWS = ["console", "gui"] as const;
export type View = (typeof VIEWS)[number];

export interface PlayOptions {
  readonly view?: View;
  readonly save?: string;
  readonly seed?: string;
  readonly pack?: readonly string[];
  readonly auto?: number;
  readonly challenge?: readonly string[];
  /** Absent unless a trial flag was given. */
  readonly trial?: TrialOptions | undefined;
}
