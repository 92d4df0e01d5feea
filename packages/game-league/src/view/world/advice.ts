/** What the player is told after losing to a trainer. */

import { rulebookOf } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import {
  battlersOf,
  type Campaign,
  type CounterMove,
  hasBall,
  levelOf,
  partyOf,
  preparation,
  rematchOf,
  titleOf,
} from "@turnlog/campaign";
import { aside, type Line, nameOf } from "@turnlog/core";
import { typeName } from "../parts/sight.ts";

export function rematchAdvice(campaign: Campaign, content: Content): Line[] {
  const rules = rulebookOf(content);
  const rematch = rematchOf(campaign, rules);
  if (rematch === undefined) return [];
  const { trainer, team, own, wild, isOutnumbered, ground, skipped } = rematch;
  const name = battlersOf(trainer)
    .map((person) => person.name)
    .join(" and ");
  const strength = trainer.wild
    ? `is at Lv ${levelOf(trainer)}`
    : `${trainer.partner ? "have" : "has"} ${levelsOf(team)}`;
  const knows = ({ move, hits }: CounterMove): string => {
    const only = trainer.wild ? name : `${name}'s creature`;
    const weak = team.length === 1 ? only : `${hits} of ${name}'s ${team.length}`;
    const type = typeName(rules.move(move).type.id, content);
    return `knows ${nameOf(content.moves, move)}, and ${weak} ${hits === 1 ? "is" : "are"} weak to ${type}.`;
  };
  const party = partyOf(campaign).map(({ build }) => build);
  const isBoxed = own && !campaign.party.includes(own.companion.number);
  const needsBall = hasBall(campaign, content) ? "" : " You have no ball to catch one with.";
  const practice =
    ground && preparation(campaign, rules)
      ? ` ${isOutnumbered ? "Catch more" : "Train"} at ${ground.name}.`
      : "";
  const remedy = skipped
    ? ` First ${skipped.trainer ? `fight ${titleOf(skipped.trainer)} at` : "explore"} ${skipped.place.name}.`
    : practice;
  const texts = [
    `${name} ${strength}, and you have ${levelsOf(party)}.${remedy}`,
    own && `Your ${own.companion.build.name}${isBoxed ? ", in the box," : ""} ${knows(own)}`,
    wild &&
      `${nameOf(content.species, wild.species)}, wild at ${wild.place.name}, ${knows(wild)}${needsBall}`,
  ];
  return texts.flatMap((text) => (text ? aside(text, "effect") : []));
}

/** `4 at Lv 9 to 12`. */
function levelsOf(team: readonly { readonly level: number }[]): string {
  const levels = team.map(({ level }) => level);
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  return `${team.length} at Lv ${least === most ? most : `${least} to ${most}`}`;
}
