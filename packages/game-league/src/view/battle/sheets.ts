/** The long form of what the status says in a word: for the screens that a player can look things up in. */

import type { CreatureView, MoveView } from "@turnlog/battle";
import { STAGED_STATS } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { BLANK, entry, gaugeText, type Line, line, nameOf, type Side, type Tag } from "@turnlog/core";
import { descriptionOf } from "../parts/descriptions.ts";
import { moveFacts } from "../parts/move-details.ts";
import { type Sight, typeName, typeNames, WHOSE } from "../parts/sight.ts";
import { conditionTags, creatureTags } from "../parts/tags.ts";
import { hpGauge } from "./scene.ts";

export const STATS_BESIDE_HP = ["attack", "defense", "special_attack", "special_defense", "speed"] as const;

/** All that the player knows of one creature. */
export function creatureSheet(creature: CreatureView, side: Side, content: Content): Line[] {
  const { name, species, level, types, stats, ability, item, itemKnown, moves, teraType, terastallized } =
    creature;
  const kind = nameOf(content.species, species);
  const figures = stats ? STATS_BESIDE_HP.map((stat) => `${STAGED_STATS[stat]} ${stats[stat]}`) : [];
  const held = (label: string, table: "abilities" | "items", id: string | null, isKnown: boolean): Line => {
    if (id === null) return line(`${label}: ${isKnown ? "none" : "not seen"}`, "quiet");
    return line(`${label}: ${nameOf(content[table], id)}. ${descriptionOf(table, id, content)}`.trimEnd());
  };
  return [
    line(
      `${WHOSE[side]} ${name}${kind === name ? "" : ` (${kind})`} Lv ${level} ${typeNames(types, content).join("/")}`,
      "strong",
    ),
    line([`HP ${gaugeText(hpGauge(creature))}`, ...figures].join(", ")),
    ...(teraType === null || terastallized ? [] : [line(`Tera type: ${typeName(teraType, content)}`)]),
    ...tagLines(creatureTags(creature, content)),
    held("Ability", "abilities", ability, side === "player"),
    held("Item", "items", item, itemKnown),
    ...(moves.length > 0
      ? moves.map((move) => moveLine(move, content))
      : [line("Moves: none seen", "quiet")]),
    BLANK,
  ];
}

function moveLine({ id, pp, maxPp }: MoveView, content: Content): Line {
  const type = typeName(entry(content.moves, id).type, content);
  return line(`- ${nameOf(content.moves, id)} (${type}, ${pp}/${maxPp} PP): ${moveFacts(id, content)}`);
}

/** What is on the field and on each side of it, and what that does. */
export function fieldSheet({ view: { field, sides }, content }: Sight): Line[] {
  const places = [
    ["On the field", field],
    ["On your side", sides.player.conditions],
    ["On the opposing side", sides.opponent.conditions],
  ] as const;
  const lines = places.flatMap(([place, conditions]) => {
    const tags = conditionTags(conditions, content);
    return tags.length > 0 ? [line(place, "strong"), ...tagLines(tags)] : [];
  });
  return [...(lines.length > 0 ? lines : [line("The field is clear.")]), BLANK];
}

function tagLines(tags: readonly Tag[]): Line[] {
  return tags.map(({ label, tone, detail }) => line(detail ? `${label}: ${detail}` : label, tone));
}
