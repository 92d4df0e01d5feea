/**
 * A hook point is a place in the rules at which hooks run. Most triggers are one point. `attacking` is many, one for
 * each figure of an attack, and some triggers are another's point as seen by the foe.
 *
 * Each point has a bit, in one of two words. A fighter keeps the bits that anything listens to, so a point that
 * nothing listens to costs one test.
 */
export interface HookPoint {
  readonly index: number;
  readonly low: number;
  readonly high: number;
  /** Whether an ability or item that only blocks here thereby shows itself. */
  readonly showsBlock: boolean;
}

/** More would not be a small integer, which V8 handles much faster. */
const BITS_IN_A_WORD = 30;
let count = 0;

function point(showsBlock = false): HookPoint {
  const index = count++;
  // The last few share a bit, which costs a needless search now and then.
  const bit = 1 << (Math.min(index, 2 * BITS_IN_A_WORD - 1) % BITS_IN_A_WORD);
  const isLow = index < BITS_IN_A_WORD;
  return { index, low: isLow ? bit : 0, high: isLow ? 0 : bit, showsBlock };
}

export const AT = {
  entering: point(),
  leaving: point(),
  endOfTurn: point(),
  anyTime: point(),
  speed: point(),
  weight: point(),
  choosing: point(),
  switching: point(),
  dragged: point(true),
  beforeMove: point(true),
  stopped: point(),
  using: point(true),
  charging: point(),
  aiming: point(true),
  landing: point(true),
  sideEffect: point(),
  hitting: point(),
  succeeded: point(),
  failed: point(),
  afterMove: point(),
  takingDamage: point(),
  healing: point(true),
  fainting: point(),
  knockingOut: point(),
  stageChanging: point(true),
  stageChanged: point(),
  inflicting: point(),
  receiving: point(true),
  received: point(),
  started: point(),
  restarted: point(),
  ended: point(),
  eating: point(),
  eaten: point(),
  losingItem: point(true),
  itemGone: point(),

  priority: point(),
  haste: point(),
  /** Once for each use of a move: its type, and what it ignores. */
  setUp: point(),
  fixedAccuracy: point(),
  accuracy: point(),
  fixedDamage: point(),
  basePower: point(),
  critical: point(),
  power: point(),
  offense: point(),
  defense: point(),
  rawDamage: point(),
  sameTypeBonus: point(),
  damage: point(),
  chance: point(),

  afterAction: point(),
  struck: point(),
  hurt: point(),
  preparing: point(true),
  targeting: point(),
  departing: point(),
  readying: point(),
  withdrawing: point(),
  aimingAtSide: point(true),
  gained: point(),
  missing: point(),
} as const;

export const HOOK_POINTS: number = count;
