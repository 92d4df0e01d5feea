/** What a trainer can do in place of a move: give medicine, throw a ball, or flee. */
import { parseRatio } from "@turnlog/battle-content";
import { type DataOf, MAX_SHAKES } from "../state/events.ts";
import { healthOf, treat } from "../state/medicine.ts";
import type { TrainerAction } from "../state/state.ts";
import type { Fighter } from "./fighter.ts";
import type { Rulebook } from "./rules.ts";
import { TRAIT } from "./traits.ts";

/** Gives the battle's ending, if this ends it. */
export function takeAction(fighter: Fighter, action: TrainerAction): DataOf<"BattleEnded"> | undefined {
  switch (action.kind) {
    case "medicine":
      giveMedicine(fighter, action.item, action.index);
      return undefined;
    case "ball":
      return throwBall(fighter, action.item) ? { winner: fighter.seat, how: "caught" } : undefined;
    case "flee":
      return flee(fighter) ? { winner: null, how: "fled" } : undefined;
  }
}

function giveMedicine(fighter: Fighter, item: string, index: number): void {
  const { turn, seat, side } = fighter;
  const patient = side.team[index];
  if (patient === undefined) throw new RangeError("Medicine was chosen for nobody in the team.");
  const before = healthOf(patient, turn.number);
  const health = treat(turn.rules.item(item).data, patient.member, before) ?? before;
  turn.emit({ type: "MedicineUsed", data: fighter.at({ side: seat, item, index, health }) });
  turn.gather();
}

const SURE_CATCH = 255;
const USUAL_STATUS_BONUS = "1.5";
const SHAKE_SCALE = 65_536;

/** All that decides how hard a creature is to catch. */
interface Quarry {
  readonly species: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly status: string | null;
}

function throwBall(fighter: Fighter, item: string): boolean {
  const { turn, seat, foe } = fighter;
  const { species, hp, stats, creature } = foe;
  const quarry = { species: species.data.id, hp, maxHp: stats.hp, status: creature.status?.id ?? null };
  const odds = oddsOfHolding(item, quarry, turn.rules);
  let held = 0;
  while (held <= MAX_SHAKES && turn.random.chance(odds, SHAKE_SCALE)) held++;
  const caught = held > MAX_SHAKES;
  turn.emit({
    type: "BallThrown",
    data: fighter.at({ side: seat, item, shakes: Math.min(held, MAX_SHAKES), caught }),
  });
  return caught;
}

/** From 0 to 1. A view rounds the foe's HP up, so with a view's figures the chance is never overstated. */
export function catchChance(item: string, quarry: Quarry, rules: Rulebook): number {
  return (oddsOfHolding(item, quarry, rules) / SHAKE_SCALE) ** (MAX_SHAKES + 1);
}

/** The ball must hold four times. Square roots, unlike powers, are the same on every machine. */
function oddsOfHolding(item: string, quarry: Quarry, rules: Rulebook): number {
  const ball = parseRatio(rules.item(item).data.use?.bonus ?? "1");
  const rate = ball >= SURE_CATCH ? SURE_CATCH : catchRateOf(quarry, ball, rules);
  return Math.floor(SHAKE_SCALE * Math.sqrt(Math.sqrt(Math.min(1, rate / SURE_CATCH))));
}

/** Out of 255. */
function catchRateOf({ species, hp, maxHp, status }: Quarry, ball: number, rules: Rulebook): number {
  const weakness = (3 * maxHp - 2 * hp) / (3 * maxHp);
  const bonus = status ? parseRatio(rules.condition(status).data.catch_bonus ?? USUAL_STATUS_BONUS) : 1;
  return Math.max(1, Math.floor(rules.species(species).data.catch_rate * weakness * ball * bonus));
}

/** The faster always gets away. The slower has a better chance with each try. */
function flee(fighter: Fighter): boolean {
  const { turn, seat, side, stats, foe } = fighter;
  const odds = Math.floor((128 * stats.speed) / foe.stats.speed) + 30 * (side.fleeTries + 1);
  const isSure = stats.speed >= foe.stats.speed || odds >= 256 || fighter.hasTrait(TRAIT.escapes);
  const escaped = isSure || turn.random.chance(odds, 256);
  turn.emit({ type: "FleeTried", data: fighter.at({ side: seat, escaped }) });
  return escaped;
}
