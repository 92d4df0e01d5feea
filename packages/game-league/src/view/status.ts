/** Where a battle stands, in few enough lines to share a small terminal with the question. */

import type { SideView } from "@turnlog/battle";
import { hpInHundredths } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { gaugeText, type Line, line, type Side, type Tone } from "@turnlog/core";
import { captionOf, hpGauge } from "./battle-scene.ts";
import { isOwn, outOn, type Sight, typeNames, WHOSE } from "./sight.ts";
import { conditionTags, creatureTags, labelsOf } from "./tags.ts";

export function statusLines(sight: Sight): Line[] {
  const field = labelsOf(conditionTags(sight.view.field, sight.content));
  const width = Math.max(titleOf("opponent", sight).length, titleOf("player", sight).length);
  return [
    ...(field ? [line(`Field: ${field}`, "effect")] : []),
    ...sideLines("opponent", sight, width),
    ...sideLines("player", sight, width),
  ];
}

/** A spectator has no side of their own. */
function whose(side: Side, { view: { sides } }: Sight): string {
  if (sides[side].isWild) return "Wild";
  return isOwn(outOn(sides.player)) ? WHOSE[side] : `${sides[side].trainer}'s`;
}

function titleOf(side: Side, sight: Sight): string {
  const { view, content } = sight;
  const { name, level, types } = outOn(view.sides[side]);
  return `${whose(side, sight)} ${name} Lv ${level} ${typeNames(types, content).join("/")}`;
}

/** Titles are padded to `width`, so that the two bars can be compared. */
function sideLines(side: Side, sight: Sight, width: number): Line[] {
  const { view, content } = sight;
  const seen = view.sides[side];
  const creature = outOn(seen);
  const gauge = hpGauge(creature);
  const around = labelsOf(conditionTags(seen.conditions, content));
  const affected = [
    labelsOf(creatureTags(creature, content)),
    around && `${whose(side, sight)} side: ${around}`,
  ];
  const bench = benchOf(seen, content);
  // The player knows their own creature, and Info has it all.
  const others = [!isOwn(creature) && captionOf(creature, content), bench && `Bench: ${bench}`];
  return [
    { ...line(`${titleOf(side, sight).padEnd(width)}  HP ${gaugeText(gauge)}`, "strong"), gauge },
    ...indented(affected, "warning"),
    ...indented(others, "quiet"),
  ];
}

function indented(parts: readonly (string | false)[], tone: Tone): Line[] {
  const text = parts.filter(Boolean).join(". ");
  return text ? [line(`  ${text}`, tone)] : [];
}

/** One that is unhurt is only named. */
function benchOf({ team, active, unseen }: SideView, content: Content): string {
  const bench = team.filter((_, index) => index !== active);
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
