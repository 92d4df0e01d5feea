/** The player's creatures, and the figures that follow from the content. */

import type { Build, Health, Member } from "@turnlog/battle";
import { memberOf } from "@turnlog/battle";
import { experienceToBe, perStat } from "@turnlog/formulas";
import type { CampaignRules } from "../content/content.ts";
import type { Particulars } from "../content/creature.ts";
import type { Companion } from "./campaign.ts";
import type { Newcomer } from "./events.ts";

/** With whatever a pack says of it in place of what it has. */
export function withParticulars(build: Build, written: Particulars): Build {
  const { name, gender, nature, friendship, ability, item, moves } = { ...build, ...written };
  const ivs = { ...(written.iv === undefined ? build.ivs : perStat(written.iv)), ...written.ivs };
  const evs = { ...build.evs, ...written.evs };
  return { ...build, name, gender, nature, ivs, evs, friendship, ability, item, moves };
}

export function newcomerOf(build: Build, rules: CampaignRules): Newcomer {
  return { build, experience: experienceToBe(build.level, rules.species(build.species).data.growth_rate) };
}

/** As it would enter a battle. Its health is kept within limits that an edited pack may have lowered. */
export function asMember({ build, health }: Companion, rules: CampaignRules): Required<Member> {
  const { stats, pp } = memberOf(build, rules);
  const left = pp.map((most, slot) => Math.min(most, health?.pp[slot] ?? most));
  const hp = Math.min(stats.hp, health?.hp ?? stats.hp);
  return { build, stats, pp, health: { hp, status: health?.status ?? null, pp: left } };
}

export function isFull({ hp, status, pp }: Health, member: Member): boolean {
  return hp >= member.stats.hp && status === null && pp.every((left, slot) => left === member.pp[slot]);
}
