/** The player's side of a campaign's battle. Like any bot, it sees only its seat's view. */

import type { SeatView } from "@turnlog/battle";
import { actionChoice, fightOnly, greedyChoice, parseChoice } from "@turnlog/battle";
import { isBattleOnly, parseRatio } from "@turnlog/battle-content";
import type { CampaignRules, Trainer } from "@turnlog/campaign";
import { botOf, type Campaign, countIn, fightsDoubles, isWanted } from "@turnlog/campaign";
import { finish, type Random } from "@turnlog/core";
import { Forecaster } from "../view/parts/move-details.ts";
import { outOn } from "../view/parts/sight.ts";
import { think } from "./bots.ts";

/** Search's playouts for one choice. It thinks harder after each defeat, up to a few times as hard. */
const BUDGET = { first: 100, mostTimes: 4 };
/** A move that is expected to take more of the HP that is left may knock out what should be caught. */
const SAFE_SHARE = 0.65;
const WEAK_ENOUGH = 0.4;
/** A creature whose best hit takes less of the foe's HP gives way to one that hits several times as hard. */
const FEEBLE = { share: 0.15, times: 3 };

export function hardestHit(view: SeatView, rules: CampaignRules, random: Random): string {
  return greedyChoice(fightOnly(view), rules, random);
}

export function sensibleChoice(
  view: SeatView,
  trainer: Trainer | undefined,
  campaign: Campaign,
  rules: CampaignRules,
  random: Random,
): string {
  const defeats = trainer ? countIn(campaign.defeats, trainer.id) : 0;
  if (trainer && (defeats > 0 || botOf(trainer).bot === "search"))
    return finish(
      think("search", view, rules, random, BUDGET.first * Math.min(BUDGET.mostTimes, 1 + defeats)),
    );
  if (trainer && fightsDoubles(trainer)) return hardestHit(view, rules, random);
  const foe = outOn(view.sides.opponent);
  const hits = view.phase === "actions" ? hitsIn(view, rules) : [];
  const ball = bestBall(view, rules);
  const form = rules.species(foe.species).data;
  const caught = (isBattleOnly(form) ? form.form_of : undefined) ?? form.id;
  if (ball !== undefined && isWanted(caught, foe.level, campaign, rules)) {
    const left = foe.hp / foe.maxHp;
    const gentle = hits.find(({ isMove, share }) => isMove && share > 0 && share < SAFE_SHARE * left);
    return left > WEAK_ENOUGH && gentle ? gentle.choice : ball;
  }
  const own = hits.find(({ isMove }) => isMove)?.share ?? 0;
  const [best] = hits;
  if (best && !best.isMove && own < FEEBLE.share && best.share > FEEBLE.times * own) return best.choice;
  // A boss would still be in the way.
  const isHopeless = !trainer && best && own === 0 && view.choices.includes("flee");
  return isHopeless ? "flee" : hardestHit(view, rules, random);
}

interface Hit {
  readonly choice: string;
  readonly isMove: boolean;
  /** Of the foe's max HP: what the move would take, or the best move of whoever would come in. */
  readonly share: number;
}

/** The hardest first. */
function hitsIn(view: SeatView, rules: CampaignRules): Hit[] {
  const { team, active } = view.sides.player;
  const forecaster = new Forecaster({ view, content: rules.content });
  const hits = view.choices.flatMap((choice): Hit | [] => {
    const chosen = parseChoice(choice);
    if (typeof chosen === "string")
      return { choice, isMove: true, share: forecaster.outlookOf(chosen, { index: active }).share };
    if (typeof chosen !== "number") return [];
    const usable = team[chosen]?.moves.filter(({ pp }) => pp > 0) ?? [];
    const shares = usable.map(({ id }) => forecaster.outlookOf(id, { index: chosen }).share);
    return { choice, isMove: false, share: Math.max(0, ...shares) };
  });
  return hits.sort((a, b) => b.share - a.share);
}

function bestBall({ sides, choices }: SeatView, rules: CampaignRules): string | undefined {
  const bonusOf = (item: string): number => parseRatio(rules.item(item).data.use?.bonus ?? "1");
  return sides.player.bag
    .map(({ item }) => item)
    .sort((a, b) => bonusOf(b) - bonusOf(a))
    .map((item) => actionChoice({ kind: "ball", item }))
    .find((choice) => choices.includes(choice));
}
