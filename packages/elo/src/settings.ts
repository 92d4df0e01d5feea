import { check, checkCount, checkFlag, checkKFactor, checkObject, checkRating, EloError } from "./errors.ts";

/** What is known about a player when their K-factor is chosen. */
export interface PlayerFacts {
  readonly rating: number;
  readonly gamesPlayed: number;
  /** Has ever ended a game at or above the pro boundary. */
  readonly isPro: boolean;
  /** Has played fewer games than the starter boundary. */
  readonly isStarter: boolean;
  /** Is at or above the pro boundary now. */
  readonly hasProRating: boolean;
}

/** Gives the K-factor `factor` to the players of whom `when` is true. */
export interface KFactorRule {
  readonly factor: number;
  readonly when: (player: PlayerFacts) => boolean;
}

/** What becomes of a new rating's fraction. `"truncate"` drops it, and so drains points over many games. */
export type Rounding = "truncate" | "round" | "none";

/** The rules of one rating system. */
export interface EloSettings {
  /** A new player's rating. Default: 1000. */
  readonly defaultRating: number;
  /** Whoever ends a game at or above this rating is a pro for good. Default: 2400. */
  readonly proRatingBoundary: number;
  /** Whoever has played fewer games than this is a starter. Default: 30. */
  readonly starterBoundary: number;
  /** The K-factor when no other applies. Default: 15. */
  readonly defaultKFactor: number;
  /** Gives K = 10 to a pro or a pro rating, and else K = 25 to a starter. Default: `true`. */
  readonly useFideSettings: boolean;
  /** Tried in order, after a player's fixed K-factor and before the FIDE settings. Default: none. */
  readonly kFactorRules: readonly KFactorRule[];
  /** Default: `"truncate"`. */
  readonly rounding: Rounding;
}

/** Any of the settings. Those left out take their defaults. */
export type EloOptions = { readonly [Key in keyof EloSettings]?: EloSettings[Key] | undefined };

export const ROUNDINGS: Readonly<Record<Rounding, (rating: number) => number>> = {
  truncate: Math.trunc,
  round: Math.round,
  none: (rating) => rating,
};

export function settingsFrom(options: EloOptions): EloSettings {
  checkObject(options, "The options");
  const {
    defaultRating = 1000,
    proRatingBoundary = 2400,
    starterBoundary = 30,
    defaultKFactor = 15,
    useFideSettings = true,
    kFactorRules = [],
    rounding = "truncate",
    ...others
  } = options;
  checkRating(defaultRating, "defaultRating");
  if (proRatingBoundary !== Number.POSITIVE_INFINITY) checkRating(proRatingBoundary, "proRatingBoundary");
  checkCount(starterBoundary, "starterBoundary");
  checkKFactor(defaultKFactor, "defaultKFactor");
  checkFlag(useFideSettings, "useFideSettings");
  check(Array.isArray(kFactorRules), "kFactorRules must be a list", kFactorRules);
  check(Object.hasOwn(ROUNDINGS, rounding), 'rounding must be "truncate", "round" or "none"', rounding);
  const settings = Object.freeze({
    defaultRating,
    proRatingBoundary,
    starterBoundary,
    defaultKFactor,
    useFideSettings,
    kFactorRules: Object.freeze(kFactorRules.map(ruleFrom)),
    rounding,
  });
  const [unknown] = Object.keys(others);
  if (unknown === undefined) return settings;
  throw new EloError(`There is no option "${unknown}". The options are ${Object.keys(settings).join(", ")}.`);
}

function ruleFrom(rule: KFactorRule, index: number): KFactorRule {
  const place = `kFactorRules[${index}]`;
  checkObject(rule, place);
  const { factor, when } = rule;
  checkKFactor(factor, `${place}.factor`);
  check(typeof when === "function", `${place}.when must be a function`, when);
  return Object.freeze({ factor, when });
}
