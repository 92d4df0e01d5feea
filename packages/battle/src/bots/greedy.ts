import { otherSide, type Random } from "@turnlog/core";
import { parseChoice, parseMoveChoice } from "../engine/choices.ts";
import type { Rulebook } from "../engine/rules.ts";
import type { Battle } from "../state/state.ts";
import { type Aim, forecast, UNLUCKY } from "../views/forecast.ts";
import { asSeen, plainBattle } from "../views/imagine.ts";
import type { PositionView, SeatView, SideView } from "../views/seat-view.ts";

/** A gimmick is used as soon as it adds this much damage. */
const WORTH_A_GIMMICK = { mega: 0.999, terastallize: 1.25 };

/** The move with the most expected damage. It switches only when it must, to whoever would then hit hardest. */
export function greedyChoice(view: SeatView, rules: Rulebook, random: Random): string {
  const moves = view.choices.filter((choice) => typeof parseChoice(choice) === "string");
  const battles = (view.phase === "preview" ? meetingsIn(view, rules) : [view]).map((each) =>
    plainBattle(each, rules, UNLUCKY),
  );
  const rated = (moves.length > 0 ? moves : view.choices).map((choice) => ({
    choice,
    worth: battles.reduce((sum, battle) => sum + worthOf(choice, battle, view, rules), 0),
  }));
  const best = Math.max(...rated.map(({ worth }) => worth));
  return random.pick(rated.filter(({ worth }) => worth === best)).choice;
}

function worthOf(choice: string, battle: Battle, { seat, choosing }: SeatView, rules: Rulebook): number {
  const position = choosing ?? 0;
  const damageOf = (move: string, aim: Aim): number => {
    const { reach } = rules.move(move);
    const foes = battle[otherSide(seat)].actives.map((_, at) => at + 1);
    const everybody =
      battle[seat].actives.length > 1 && reach === "all-others" ? [...foes, position - 2] : foes;
    return (reach?.startsWith("all") ? everybody : [aim.target]).reduce((sum: number, target) => {
      const side = battle[target && target < 0 ? seat : otherSide(seat)];
      const isGone =
        target && side.team[side.actives[Math.abs(target) - 1]?.index ?? -1]?.hp === 0 && foes.length > 1;
      const { accuracy, damage } = forecast(battle, seat, move, rules, { ...aim, target });
      return isGone ? sum : sum + Math.sign(target ?? 1) * accuracy * damage;
    }, 0);
  };
  const chosen = parseChoice(choice);
  if (typeof chosen === "string") {
    const { target, gimmick } = parseMoveChoice(choice);
    const worth = damageOf(chosen, { position, target, gimmick }) / (gimmick ? WORTH_A_GIMMICK[gimmick] : 1);
    // Of two that deal nothing, the one at the ally or with a gimmick is the worse.
    return worth === 0 && (gimmick || (target ?? 0) < 0) ? -1e-9 : worth;
  }
  const newcomer = typeof chosen === "number" ? battle[seat].team[chosen] : undefined;
  if (typeof chosen !== "number" || newcomer === undefined) return 0;
  const usable = newcomer.member.build.moves.filter((_, slot) => newcomer.pp[slot] !== 0);
  return Math.max(0, ...usable.map((move) => damageOf(move, { position, index: chosen })));
}

/** For team preview: a view in which it faces each of the other side's creatures alone. */
function meetingsIn(view: SeatView, rules: Rulebook): SeatView[] {
  const { seat, sides } = view;
  const out = (side: SideView): SideView => {
    const standing: PositionView = {
      ...side.recent,
      index: 0,
      lastTarget: 0,
      isReviving: false,
      isTransformed: false,
      yetToMove: false,
      choice: null,
      disguise: null,
    };
    return { ...side, positions: [standing] };
  };
  const foes = sides[otherSide(seat)];
  return foes.preview.map((foe) => ({
    ...view,
    phase: "replacements",
    sides: {
      ...sides,
      [seat]: out(sides[seat]),
      [otherSide(seat)]: out({ ...foes, team: [asSeen(foe, rules)] }),
    },
  }));
}
