/**
 * A choice made from what was scouted alone, for playouts with two a side. There the judge's policy would assess six
 * pairs of creatures in every turn, which costs five times as much as playing it.
 */
import {
  activeAt,
  type Battle,
  choicesOf,
  choosingOn,
  isInPreview,
  parseChoice,
  parseMoveChoice,
  type Rulebook,
  type SideState,
  sideOf,
} from "@turnlog/battle";
import { otherSide, type Side } from "@turnlog/core";
import { Contender, knockoutChance } from "./assessment.ts";
import { type Scout, scoutsFor } from "./scouting.ts";

/** Scouting is one against one, and an attack on two does this much to each. */
const SPREAD = 0.75;
/** What is left of an attack's worth if it hits the partner too. */
const AT_PARTNER = 0.5;
/** In shares of max HP, on top of the HP that it takes. */
const KNOCKOUT = 0.3;

/** The attack that does most, or whoever would fare best against the foes. Nothing if the seat has nothing to decide. */
export function quickChoice(battle: Battle, seat: Side, rules: Rulebook): string | undefined {
  const choices = choicesOf(battle, seat, rules);
  if (choices.length < 2) return choices[0];
  const scouts = scoutsFor(battle, rules);
  const [side, others] = [sideOf(battle, seat), sideOf(battle, otherSide(seat))];
  const places = isInPreview(battle) ? [...others.team.keys()] : others.actives.map(({ index }) => index);
  const foes = places.map((place) => contenderAt(others, place, scouts[otherSide(seat)]));
  const { index, request } = activeAt(side, choosingOn(side));
  const user =
    request === "action" && !isInPreview(battle) ? contenderAt(side, index, scouts[seat]) : undefined;
  const hasPartner = side.actives.some((each) => each.index !== index && side.team[each.index]?.hp);
  const worthOf = (choice: string): number => {
    const chosen = parseChoice(choice);
    if (user) return typeof chosen === "string" ? worthOfAttack(choice, user, foes, hasPartner, rules) : -1;
    const newcomer = typeof chosen === "number" ? contenderAt(side, chosen, scouts[seat]) : undefined;
    return foes.reduce((sum, foe) => sum + (newcomer && foe ? newcomer.marginOver(foe) : 0), 0);
  };
  const worths = choices.map(worthOf);
  return choices[worths.indexOf(Math.max(...worths))];
}

function contenderAt(side: SideState, place: number, scouts: readonly Scout[]): Contender | undefined {
  const scout = scouts[place];
  return scout && side.team[place]?.hp ? new Contender(side, place, scout) : undefined;
}

/** `foes` are by position. */
function worthOfAttack(
  choice: string,
  user: Contender,
  foes: readonly (Contender | undefined)[],
  hasPartner: boolean,
  rules: Rulebook,
): number {
  const { move: id, target = 0, gimmick } = parseMoveChoice(choice);
  if (target < 0 || gimmick === "terastallize") return -1;
  const move = rules.move(id);
  const slot = user.scout.member.build.moves.indexOf(id);
  const hitsAll = move.reach?.startsWith("all");
  const power = hitsAll && foes.every(Boolean) ? SPREAD : 1;
  let worth = 0;
  for (const [position, foe] of foes.entries()) {
    if (foe === undefined || (target > 0 && position !== target - 1)) continue;
    const matchup = user.matchupWith(foe);
    const scouted = matchup.attacks[slot];
    if (!scouted?.damage) continue;
    const { accuracy, priority } = scouted;
    const damage = power * scouted.damage * user.edgeOver(foe, move.category === "physical");
    const knockout = knockoutChance({ damage, accuracy, priority }, foe.hp);
    const gain = matchup.paceOf(move) * (accuracy * Math.min(damage, foe.hp) + KNOCKOUT * knockout);
    worth = hitsAll ? worth + gain : Math.max(worth, gain);
  }
  return move.reach === "all-others" && hasPartner ? AT_PARTNER * worth : worth;
}
