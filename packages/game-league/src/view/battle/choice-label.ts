import type { Battle, Rulebook, SideState } from "@turnlog/battle";
import { activeAt, choosingOn, isDoubles, isPick, parseChoice, parseMoveChoice } from "@turnlog/battle";
import { nameOf, type Side } from "@turnlog/core";
import { aimedFrom } from "../parts/spots.ts";

const GIMMICK_WORDS = { mega: "Mega", terastallize: "Tera" };

/** `Vine Whip`, `Tera + Ember on Onix`, or `Switch to Onix`. A name that two of a team share gets its place. */
export function choiceLabel(choice: string, battle: Battle, seat: Side, rules: Rulebook): string {
  const side = battle[seat];
  const chosen = parseChoice(choice);
  const { index, request } = activeAt(side, choosingOn(side));
  if (typeof chosen === "string") {
    const { target, gimmick } = parseMoveChoice(choice);
    const move = `${gimmick ? `${GIMMICK_WORDS[gimmick]} + ` : ""}${nameOf(rules.content.moves, chosen)}`;
    if (target === undefined) return isDoubles(battle) ? `${move} by ${nameAt(index, side)}` : move;
    const at = aimedFrom({ side: seat }, target);
    const name = nameAt(activeAt(battle[at.side], at.position).index, battle[at.side]);
    return `${move} on ${target < 0 ? "ally " : ""}${name}`;
  }
  if (typeof chosen === "number") {
    const name = nameAt(chosen, side);
    if (isPick(choice)) return side.order.length < side.actives.length ? `Lead ${name}` : `Bring ${name}`;
    if (request === "revival") return `Revive ${name}`;
    return isDoubles(battle) ? `Switch ${nameAt(index, side)} to ${name}` : `Switch to ${name}`;
  }
  if (chosen.kind === "flee") return "Flee";
  const item = nameOf(rules.content.items, chosen.item);
  return chosen.kind === "ball" ? item : `${item} on ${nameAt(chosen.index, side)}`;
}

function nameAt(index: number, { team }: SideState): string {
  const names = team.map(({ member }) => member.build.name);
  const isShared = names.filter((name) => name === names[index]).length > 1;
  return `${names[index]}${isShared ? ` #${index + 1}` : ""}`;
}
