import type { Services } from "../service/services.ts";
import type { Handover } from "./handover.ts";

/** What the routes work with. */
export interface ServerServices extends Services {
  readonly handover: Handover;
  /** A command line with these words, as this user would type it. */
  command(...words: readonly string[]): string;
}
