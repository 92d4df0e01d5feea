import type { Battle, Rulebook, SideState } from "@turnlog/battle";
import { activeAt, choosingOn, isDoubles, isPick, parseChoice, parseMoveChoice } from "@turnlog/battle";
import { nameOf, type Side } from "@turnlog/core";
import { aimedFrom } from "../parts/spots.ts";

const GIMMICK_WORDS = { mega: "Mega", terastallize: "Tera" };
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/**
 * `Vine Whip`, `Tera + Ember by Vulpix on Onix`, or `Switch to Onix`. The analysis lists all of a round's choices
 * together, so each says whose it is or which pick. A name that two of a team share gets its place.
 */
export function choiceLabel(choice: string, battle: Battle, seat: Side, rules: Rulebook): string {
  const side = battle[seat];
  const chosen = parseChoice(choice);
  const { index, request } = activeAt(side, choosingOn(side));
  if (typeof chosen === "string") {
    const { target, gimmick } = parseMoveChoice(choice);
    const move = `${gimmick ? `${GIMMICK_WORDS[gimmick]} + ` : ""}${nameOf(rules.content.moves, chosen)}`;
    const use = isDoubles(battle) ? `${move} by ${nameAt(index, side)}` : move;
    if (target === undefined) return use;
    const at = aimedFrom({ side: seat }, target);
    const name = nameAt(activeAt(battle[at.side], at.position).index, battle[at.side]);
    return `${use} on ${target < 0 ? "ally " : ""}${name}`;
  }
  if (typeof chosen === "number") {
    const name = nameAt(chosen, side);
    if (isPick(choice)) return pickLabel(name, side);
    if (request === "revival") return `Revive ${name}`;
    return isDoubles(battle) ? `Switch ${nameAt(index, side)} to ${name}` : `Switch to ${name}`;
  }
  if (chosen.kind === "flee") return "Flee";
  const item = nameOf(rules.content.items, chosen.item);
  if (chosen.kind === "ball") return item;
  const treatment = `${item} on ${nameAt(chosen.index, side)}`;
  return isDoubles(battle) ? `${treatment} for ${nameAt(index, side)}'s turn` : treatment;
}

function pickLabel(name: string, { order, actives }: SideState): string {
  const place = ORDINALS[order.length];
  if (order.length >= actives.length) return `Bring ${name} ${place}`;
  return actives.length > 1 ? `Lead ${name} ${place}` : `Lead ${name}`;
}

function nameAt(index: number, { team }: SideState): string {
  const names = team.map(({ member }) => member.build.name);
  const isShared = names.filter((name) => name === names[index]).length > 1;
  return `${names[index]}${isShared ? ` #${index + 1}` : ""}`;
}
