/** Showdown's teams add a type to this one move's name. Unless the pack has a move for that type, it is the plain one. */

import type { BattleContent, Move } from "@turnlog/battle-content";
import { nameOf, toLooseId } from "@turnlog/core";
import { eachStat, type Stat } from "@turnlog/formulas";
import type { Build } from "../state/events.ts";
import { findNamed } from "./names.ts";
import type { WrittenCreature } from "./paste-lines.ts";

const NAME = "Hidden Power";

/** The move that `Hidden Power [Fire]` stands for, or the plain name under a line that says `Hidden Power: Fire`. */
export function hiddenPowerOf(
  text: string,
  statedType: string | undefined,
  content: BattleContent,
): Move | undefined {
  const isPlain = toLooseId(text) === toLooseId(NAME);
  const type = isPlain ? statedType : typeIn(text);
  if (type === undefined || !findNamed(content.types, type)) return undefined;
  const { moves } = content;
  return (
    (isPlain ? undefined : findNamed(moves, text)) ??
    findNamed(moves, `${NAME} ${type}`) ??
    findNamed(moves, NAME)
  );
}

/** Whoever learns the plain move can have it of any type. Any other move is itself. */
export function untypedMove(id: string, { moves }: BattleContent): string {
  return (typeIn(nameOf(moves, id)) && findNamed(moves, NAME)?.id) || id;
}

function typeIn(text: string): string | undefined {
  return /^hiddenpower[[(]?(\p{L}+)[\])]?$/u.exec(toLooseId(text))?.[1];
}

/** By what each adds to the measure `iv-parity` when it is odd: 1, 2, 4 and so on. */
const BY_WEIGHT = ["hp", "attack", "defense", "speed", "special_attack", "special_defense"] as const;
const PARITIES = Array.from({ length: 2 ** BY_WEIGHT.length }, (_, bits) => bits);

/**
 * Where the plain move takes its type from the IVs, those that give the type that a paste names. As few as can be are
 * changed, each by 1, and Speed last.
 */
export function ivsForType(
  { ivs, moves }: Pick<Build, "ivs" | "moves">,
  { moves: written, fields }: WrittenCreature,
  content: BattleContent,
): Build["ivs"] {
  const plain = findNamed(content.moves, NAME);
  const named = written.map(({ text }) => typeIn(text)).find(Boolean) ?? fields.hiddenPower?.text;
  const type = named === undefined ? undefined : findNamed(content.types, named);
  if (plain === undefined || type === undefined || !moves.includes(plain.id)) return ivs;
  const changedBy = (bits: number): Stat[] =>
    BY_WEIGHT.filter((stat, place) => ivs[stat] % 2 !== (bits >> place) % 2);
  const costOf = (stats: readonly Stat[]): number =>
    stats.length + (stats.includes("speed") ? BY_WEIGHT.length : 0);
  const [changed = []] = PARITIES.filter((bits) => typeAt(Math.floor((bits * 15) / 63), plain) === type.id)
    .map(changedBy)
    .sort((a, b) => costOf(a) - costOf(b));
  return eachStat((stat) => (changed.includes(stat) ? ivs[stat] ^ 1 : ivs[stat]));
}

function typeAt(parity: number, { hooks = [] }: Move): string | undefined {
  return hooks.findLast(
    ({ set, if: tests = [] }) =>
      set?.type !== undefined && tests.every(({ at_least }) => parity >= Number(at_least?.["iv-parity"])),
  )?.set?.type;
}
