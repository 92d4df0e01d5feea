/**
 * A slot is one point in the rules at which hooks run. Most triggers are one slot. `attacking` is many, one for
 * each figure of an attack, and some triggers are another's slot as seen by the foe.
 *
 * Each slot has a bit, in one of two words. A fighter keeps the bits that anything listens to, so a slot that
 * nothing listens to costs one test.
 */
export interface Slot {
  readonly index: number;
  readonly low: number;
  readonly high: number;
  /** Whether an ability or item that only blocks here thereby shows itself. */
  readonly showsBlock: boolean;
}

/** More would not be a small integer, which V8 handles much faster. */
const BITS_IN_A_WORD = 30;
let count = 0;

function slot(showsBlock = false): Slot {
  const index = count++;
  const bit = 1 << (index % BITS_IN_A_WORD);
  const isLow = index < BITS_IN_A_WORD;
  return { index, low: isLow ? bit : 0, high: isLow ? 0 : bit, showsBlock };
}

export const SLOT = {
  entering: slot(),
  leaving: slot(),
  endOfTurn: slot(),
  anyTime: slot(),
  speed: slot(),
  weight: slot(),
  choosing: slot(),
  switching: slot(),
  dragged: slot(true),
  beforeMove: slot(true),
  stopped: slot(),
  using: slot(true),
  charging: slot(),
  aiming: slot(true),
  landing: slot(true),
  sideEffect: slot(),
  hitting: slot(),
  succeeded: slot(),
  failed: slot(),
  afterMove: slot(),
  takingDamage: slot(),
  healing: slot(true),
  fainting: slot(),
  knockingOut: slot(),
  stageChanging: slot(true),
  stageChanged: slot(),
  inflicting: slot(),
  receiving: slot(true),
  received: slot(),
  started: slot(),
  restarted: slot(),
  ended: slot(),
  eating: slot(),
  eaten: slot(),
  losingItem: slot(true),
  itemGone: slot(),

  priority: slot(),
  haste: slot(),
  /** Once for each use of a move: its type, and what it ignores. */
  setUp: slot(),
  fixedAccuracy: slot(),
  accuracy: slot(),
  fixedDamage: slot(),
  basePower: slot(),
  critical: slot(),
  power: slot(),
  offense: slot(),
  defense: slot(),
  rawDamage: slot(),
  sameTypeBonus: slot(),
  damage: slot(),
  chance: slot(),
} as const;

export const SLOT_COUNT: number = count;
