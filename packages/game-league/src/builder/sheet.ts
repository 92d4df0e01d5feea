import { type Build, memberOf, rulebookOf, teamSizeOf } from "@turnlog/battle";
import type { Species } from "@turnlog/battle-content";
import { type DexListing, entry, type MemberSheet, type TeamSheet } from "@turnlog/core";
import { multiplierAgainst, STAT_NAMES, typeBadge } from "@turnlog/formulas";
import { listingOf } from "../dex/listings.ts";
import { unfairnessIn } from "../match/fair-team.ts";
import type { Draft } from "./draft.ts";
import { effortLeftIn, effortOf, levelsOf, picksOf } from "./fields.ts";

export function sheetOf(draft: Draft): Omit<TeamSheet, "team" | "unreadable"> {
  const { team, format, content } = draft;
  const faults = team.length > 0 ? unfairnessIn(team, content, format) : [];
  const problemsOf = (member?: number): string[] =>
    faults.flatMap(({ creature, message }) => (creature === member ? message : []));
  return {
    members: team.map((build, member) => ({ ...memberSheetOf(build, draft), problems: problemsOf(member) })),
    hasRoom: team.length < teamSizeOf(format).most,
    problems: problemsOf(),
    weaknesses: weaknessesOf(draft),
  };
}

export function withBaseStats({ id, base_stats: stats }: Species, { content }: Draft): DexListing {
  const summary = STAT_NAMES.map(([stat, name]) => `${name} ${stats[stat]}`.replaceAll(" ", "\u00a0")).join(
    " · ",
  );
  return { ...listingOf("species", id, content), summary };
}

function memberSheetOf(build: Build, draft: Draft): Omit<MemberSheet, "problems"> {
  const { format, content } = draft;
  const { stats } = memberOf({ ...build, level: format.level ?? build.level }, rulebookOf(content));
  return {
    listing: { ...withBaseStats(entry(content.species, build.species), draft), name: build.name },
    picks: picksOf(build, draft).map(({ field, label, chosen }) => ({ field, label, chosen })),
    numbers: levelsOf(build, draft).map(({ with: _, ...shown }) => shown),
    stats: STAT_NAMES.map(([stat, label]) => {
      const { with: _, ...effort } = effortOf(build, stat, label);
      return { label, total: stats[stat], effort };
    }),
    effortLeft: effortLeftIn(build),
  };
}

/** By their types alone. */
function weaknessesOf({ team, content }: Draft): TeamSheet["weaknesses"] {
  return content.types
    .map((type) => {
      const multipliers = team.map(({ species }) =>
        multiplierAgainst(type.against, entry(content.species, species).types),
      );
      const weak = multipliers.filter((each) => each > 1).length;
      return { badge: typeBadge(type), weak, resistant: multipliers.filter((each) => each < 1).length };
    })
    .filter(({ weak, resistant }) => weak > resistant)
    .sort((a, b) => b.weak - b.resistant - (a.weak - a.resistant));
}
