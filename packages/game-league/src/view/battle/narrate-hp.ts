/** Changes of HP: the player's own exactly, and the opponent's in hundredths. */

import type { DataOf, Source } from "@turnlog/battle";
import { activeAt, goesUnseen, isDoubles } from "@turnlog/battle";
import { findEntry, type Line, nameOf, type Spot } from "@turnlog/core";
import { changeInPercent } from "./hp-change.ts";
import { hasWordsFor, isToldByOutcome, nameOfSource } from "./sources.ts";
import type { Teller } from "./teller.ts";

export function damageDealt(
  { target: side, position, by, source, damage, hpLeft, hit }: DataOf<"DamageDealt">,
  teller: Teller,
): Line[] {
  const { battle, say } = teller;
  const target = { side, position };
  const { hitOn, hitFrom } = activeAt(battle[side], position);
  const isFirstHit = hitOn !== battle.turn || (by !== undefined && hitFrom.at(-1) !== by);
  const { critical = false, effectiveness = 1 } = hit ?? {};
  // After another target's loss, a bare remark would seem to be about that one.
  const onWhom = isDoubles(battle) ? ` on ${teller.who(target)}` : "";
  const onWhomElse = critical ? "" : onWhom;
  const remarks = [
    critical && `A critical hit${onWhom}!`,
    isFirstHit && effectiveness > 1 && `It's super effective${onWhomElse}!`,
    isFirstHit && effectiveness < 1 && `It's not very effective${onWhomElse}.`,
  ];
  const cause = causeOf(source, teller);
  const loss =
    damage === 0
      ? "took no damage"
      : `lost ${amountOf(target, damage, hpLeft, teller, cause && ` to ${cause}`)}`;
  return [
    ...say(remarks.filter(Boolean).join(" "), critical || effectiveness > 1 ? "warning" : "quiet"),
    ...say(`${teller.who(target)} ${loss}.`, teller.isOwn(side) ? "damage" : "plain"),
  ];
}

export function healed(data: DataOf<"Healed">, teller: Teller): Line[] {
  const { side, position, source, amount, hpLeft } = data;
  if (!teller.isOwn(side) && goesUnseen(source, teller.battle, side, teller.content, position)) return [];
  const cause = causeOf(source, teller);
  const gain = amountOf(data, amount, hpLeft, teller, cause && ` from ${cause}`);
  return teller.say(`${teller.who(data)} regained ${gain}.`, teller.isOwn(side) ? "healing" : "plain");
}

export function decoyHit({ target: side, position, condition }: DataOf<"DecoyHit">, teller: Teller): Line[] {
  return teller.say(
    `${teller.who({ side, position })}'s ${nameOf(teller.content.conditions, condition)} took the hit.`,
  );
}

function amountOf(spot: Spot, hp: number, hpLeft: number, { battle, viewer }: Teller, cause = ""): string {
  const seen = changeInPercent(battle, spot, hpLeft, viewer);
  const [size, left] = seen
    ? [seen.by === 0 ? "under 1%" : `${seen.by}%`, `${seen.left}%`]
    : [`${hp} HP`, hpLeft];
  return `${size}${cause}${hpLeft > 0 ? ` (now ${left})` : ""}`;
}

/** Nothing where the line before has said it: a move was just used, a berry eaten, or an ability shown. */
function causeOf(source: Source, { content }: Teller): string | undefined {
  if (source.kind === "recoil") return "recoil";
  if (source.kind === "ability" || source.kind === "item") {
    const wasEaten = findEntry(content.items, source.id)?.berry;
    return isToldByOutcome(source, content) && !wasEaten ? nameOfSource(source, content) : undefined;
  }
  if (source.kind !== "condition" && source.kind !== "self-hit" && source.kind !== "type") return undefined;
  const isTold = hasWordsFor(source, content, (effect) =>
    [effect, effect.user, effect.foe].some(
      (on) => on?.damage ?? on?.pay ?? on?.sap ?? on?.heal ?? on?.hit_self,
    ),
  );
  return isTold ? undefined : nameOfSource(source, content);
}
