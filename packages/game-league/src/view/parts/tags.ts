/** What affects a creature, a side or the field, in a word or two each. */

import type { ConditionView, CreatureView, SideView } from "@turnlog/battle";
import { type Condition, STAGED_STATS, STAGES, type StagedStat } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { capitalised, countOf, nameOf, type Tag } from "@turnlog/core";
import { descriptionOf } from "./descriptions.ts";
import { hasLayers, toldCondition, typeName } from "./sight.ts";

export function creatureTags(creature: CreatureView, content: Content): Tag[] {
  const { hp, conditions, stages, teraType, terastallized } = creature;
  if (hp === 0) return [];
  const changed = STAGES.flatMap((stat): Tag[] => {
    const stage = stages[stat] ?? 0;
    if (stage === 0) return [];
    return [
      { label: `${statLabel(stat)} ${stage > 0 ? "+" : ""}${stage}`, tone: stage > 0 ? "good" : "bad" },
    ];
  });
  const tera: Tag[] =
    terastallized && teraType !== null
      ? [{ label: `Tera ${typeName(teraType, content)}`, tone: "plain" }]
      : [];
  return [...tera, ...conditionTags(conditions, content), ...changed];
}

/** Only its own side knows. */
export function disguiseTags({ team, positions }: SideView, index: number): Tag[] {
  const mask = team[positions.find((each) => each.index === index)?.disguise ?? -1];
  return mask ? [{ label: `Disguised as ${mask.name}`, tone: "plain" }] : [];
}

export function conditionTags(conditions: readonly ConditionView[], content: Content): Tag[] {
  return conditions.flatMap((view) => {
    const condition = toldCondition(view.id, content);
    if (condition === undefined) return [];
    const detail = descriptionOf("conditions", view.id, content);
    return { label: labelOf(view, condition, content), tone: toneOf(condition), ...(detail && { detail }) };
  });
}

export function statLabel(stat: StagedStat): string {
  return capitalised(STAGED_STATS[stat]);
}

export function labelsOf(tags: readonly Tag[]): string {
  return tags.map(({ label }) => label).join(", ");
}

function labelOf({ count, turnsLeft, move }: ConditionView, condition: Condition, content: Content): string {
  const layers = hasLayers(condition) && count !== null && count > 1 ? ` ×${count}` : "";
  // A move that goes on renews its condition each turn, so the turns left say nothing.
  const isRenewed = condition.traits?.includes("locks-move");
  const notes = [
    ...(condition.remembers && move !== null ? [nameOf(content.moves, move)] : []),
    ...(condition.count_from && count !== null ? [`${count} HP`] : []),
    ...(turnsLeft !== null && turnsLeft > 0 && !isRenewed ? [countOf(turnsLeft, "turn")] : []),
  ];
  return `${condition.name}${layers}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

function toneOf({ kind, helpful }: Condition): Tag["tone"] {
  if (kind === "weather" || kind === "terrain" || kind === "field") return "plain";
  return helpful ? "good" : "bad";
}
