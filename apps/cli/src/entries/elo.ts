import { warnOnce } from "@turnlog/api/warnings";
import { createElo as createPureElo, type Elo, type EloOptions } from "@turnlog/elo";

export * from "@turnlog/elo";

/** The library itself is pure, so it is here that its warnings get somewhere to go. */
export function createElo(options?: EloOptions, warn?: (warning: string) => void): Elo {
  return createPureElo(options, typeof warn === "function" ? warn : warnOnce);
}
