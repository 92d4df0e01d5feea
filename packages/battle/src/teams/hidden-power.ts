/** Showdown's teams add a type to this one move's name. Unless the pack has a move for that type, it is the plain one. */
import { nameOf, toLooseId } from "@turnlog/core";
import type { BattleContent, Move } from "../content/content.ts";
import { findNamed } from "./names.ts";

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
