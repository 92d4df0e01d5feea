/** Where a battle stands, in few enough lines to share a small terminal with the question. */

import type { CreatureView, SideView } from "@turnlog/battle";
import { hpInHundredths } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { gaugeText, type Line, line, SIDES, type Side, type Tone } from "@turnlog/core";
import { isBeforeLeads, isOwn, knownOn, type Sight, takingPart, typeNames, WHOSE } from "../parts/sight.ts";
import { conditionTags, creatureTags, disguiseTags, labelsOf } from "../parts/tags.ts";
import { captionOf, hpGauge } from "./scene.ts";

export function statusLines(sight: Sight): Line[] {
  if (isBeforeLeads(sight.view)) return previewLines(sight);
  const field = labelsOf(conditionTags(sight.view.field, sight.content));
  const titles = SIDES.flatMap((side) => fightersOf(side, sight).map((each) => titleOf(each, side, sight)));
  const width = Math.max(...titles.map(({ length }) => length));
  return [
    ...(field ? [line(`Field: ${field}`, "effect")] : []),
    ...sideLines("opponent", sight, width),
    ...sideLines("player", sight, width),
  ];
}

/** The player's own team is listed by the question. */
function previewLines(sight: Sight): Line[] {
  const { view, content } = sight;
  const isSeated = view.sides.player.team.length > 0;
  return (isSeated ? (["opponent"] as const) : SIDES).flatMap((side) => [
    line(`${whose(side, sight)} team`, "strong"),
    ...knownOn(view.sides[side], content).map(({ name, level, types }) =>
      line(`  ${name} Lv ${level} ${typeNames(types, content).join("/")}`),
    ),
  ]);
}

/** A spectator has no side of their own. */
function whose(side: Side, { view: { sides } }: Sight): string {
  if (sides[side].isWild) return "Wild";
  return sides.player.team.some(isOwn) ? WHOSE[side] : `${sides[side].trainer}'s`;
}

function fightersOf(side: Side, { view }: Sight): CreatureView[] {
  const { team, actives } = view.sides[side];
  return actives.flatMap((index) => team[index ?? -1] ?? []);
}

function titleOf({ name, level, types }: CreatureView, side: Side, sight: Sight): string {
  return `${whose(side, sight)} ${name} Lv ${level} ${typeNames(types, sight.content).join("/")}`;
}

/** Titles are padded to `width`, so that the bars can be compared. What is said of the side goes with its last fighter. */
function sideLines(side: Side, sight: Sight, width: number): Line[] {
  const { view, content } = sight;
  const seen = view.sides[side];
  const around = labelsOf(conditionTags(seen.conditions, content));
  const bench = benchOf(seen, content);
  return fightersOf(side, sight).flatMap((creature, position, all) => {
    const isLast = position === all.length - 1;
    const gauge = hpGauge(creature);
    const affected = [
      labelsOf([...disguiseTags(seen, seen.team.indexOf(creature)), ...creatureTags(creature, content)]),
      isLast && around && `${whose(side, sight)} side: ${around}`,
    ];
    // The player knows their own creature, and Info has it all.
    const others = [!isOwn(creature) && captionOf(creature, content), isLast && bench && `Bench: ${bench}`];
    return [
      { ...line(`${titleOf(creature, side, sight).padEnd(width)}  HP ${gaugeText(gauge)}`, "strong"), gauge },
      ...indented(affected, "warning"),
      ...indented(others, "quiet"),
    ];
  });
}

function indented(parts: readonly (string | false)[], tone: Tone): Line[] {
  const text = parts.filter(Boolean).join(". ");
  return text ? [line(`  ${text}`, tone)] : [];
}

/** One that is unhurt is only named. */
function benchOf(side: SideView, content: Content): string {
  const { team, actives, unseen } = side;
  const bench = takingPart(side).flatMap((index) => (actives.includes(index) ? [] : (team[index] ?? [])));
  const known = bench
    .filter(({ hp }) => hp > 0)
    .map((creature) => {
      const { name, hp, maxHp } = creature;
      const share = hp < maxHp && `${hpInHundredths(hp, maxHp)}%`;
      return [name, share, labelsOf(creatureTags(creature, content))].filter(Boolean).join(" ");
    });
  const fainted = bench.length - known.length;
  return [...known, unseen > 0 && `${unseen} not seen`, fainted > 0 && `${fainted} fainted`]
    .filter(Boolean)
    .join(", ");
}
