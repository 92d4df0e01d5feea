/** Where a battle stands, in few enough lines to share a small terminal with the question. */
import { BLANK, gaugeText, type Line, line, type Side } from "@turnlog/core";
import type { CreatureView, SideView } from "../battle/seat-view.ts";
import { hpInHundredths } from "../battle/view.ts";
import type { Content } from "../content/content.ts";
import { captionOf, hpGauge } from "./scene.ts";
import { outOn, type Sight, typeNames } from "./sight.ts";
import { conditionTags, creatureTags, labelsOf } from "./tags.ts";

export function statusLines(sight: Sight): Line[] {
  const field = labelsOf(conditionTags(sight.view.field, sight.content));
  return [
    ...(field ? [line(`Field: ${field}`, "mana")] : []),
    ...sideLines("opponent", sight),
    ...sideLines("player", sight),
    BLANK,
  ];
}

function sideLines(side: Side, { view, content }: Sight): Line[] {
  const seen = view.sides[side];
  const creature = outOn(seen);
  const gauge = hpGauge(creature, side);
  const whose = side === "player" ? "Your" : "Opposing";
  const own = labelsOf(creatureTags(creature, content));
  const around = labelsOf(conditionTags(seen.conditions, content));
  const affected = [own, around && `${whose} side: ${around}`].filter(Boolean).join(". ");
  const bench = benchOf(seen, content);
  return [
    line(`${whose} ${headline(creature, content)}`, "strong"),
    { ...line(`  HP ${gaugeText(gauge)}`), gauge },
    ...(affected ? [line(`  ${affected}`, "warning")] : []),
    ...(bench ? [line(`  Bench: ${bench}`, "quiet")] : []),
  ];
}

export function headline(creature: CreatureView, content: Content): string {
  const { name, level, types } = creature;
  const caption = captionOf(creature, content);
  return `${name}, level ${level}, ${typeNames(types, content).join("/")}${caption && ` (${caption})`}`;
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
