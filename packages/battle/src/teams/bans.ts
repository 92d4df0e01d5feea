/** A format's bans and limits. */

import type { BattleContent, FormatEntry, Named } from "@turnlog/battle-content";
import { listWords, nameOf } from "@turnlog/core";
import { rulebookOf } from "../compile/rulebook.ts";
import { megaOf } from "../engine/gimmicks.ts";
import type { Build } from "../state/events.ts";
import type { Fault } from "./faults.ts";
import type { Team } from "./member.ts";

/** One entry that a creature has. */
interface Holding extends Pick<Fault, "part"> {
  readonly table: keyof Named;
  readonly id: string;
}

// A list may have a thousand ids, and is asked for every creature of every battle.
const lists = new WeakMap<readonly string[], ReadonlySet<string>>();

function names(named: Named, table: keyof Named, id: string): boolean {
  const list = named[table];
  if (list === undefined) return false;
  const ids = lists.get(list) ?? new Set(list);
  lists.set(list, ids);
  return ids.has(id);
}

export function isBanned({ bans = [] }: FormatEntry, table: keyof Named, id: string): boolean {
  return bans.some((ban) => names(ban, table, id));
}

function holdingsOf(build: Build, content: BattleContent, { gimmicks }: FormatEntry): Holding[] {
  const { species, ability, item, moves } = build;
  const holdings: Holding[] = [{ table: "species", id: species }];
  const mega = gimmicks?.includes("mega") ? megaOf(build, rulebookOf(content)) : undefined;
  if (mega) holdings.push({ table: "species", id: mega.id });
  if (item !== null) holdings.push({ table: "items", id: item, part: "item" });
  if (ability !== null) holdings.push({ table: "abilities", id: ability, part: "ability" });
  return [...holdings, ...moves.map((id, part): Holding => ({ table: "moves", id, part }))];
}

export function bannedIn(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  const { bans = [], name: where } = format;
  if (bans.length === 0) return [];
  return team.flatMap((build, creature) =>
    holdingsOf(build, content, format).flatMap(({ table, id, part }) => {
      const ban = bans.find((each) => names(each, table, id));
      if (ban === undefined) return [];
      const why = ban.reason === undefined ? "" : `: ${ban.reason.replace(/\.$/, "")}`;
      return { creature, part, message: `${nameOf(content[table], id)} is banned in ${where}${why}.` };
    }),
  );
}

/** A limit counts creatures, so one that has several of what it names counts once. */
export function overLimitsIn(team: Team, content: BattleContent, format: FormatEntry): Fault[] {
  return (format.limits ?? []).flatMap((limit) => {
    const counted = team.flatMap((build, creature) => {
      const holding = holdingsOf(build, content, format).find(({ table, id }) => names(limit, table, id));
      return holding ? { creature, ...holding } : [];
    });
    const extra = counted[limit.most];
    if (extra === undefined) return [];
    const all = listWords(
      counted.map(({ table, id }) => nameOf(content[table], id)),
      "and",
    );
    const message = `This team has ${all}, and ${format.name} allows at most ${limit.most} ${limit.called ?? "of those"}.`;
    return { creature: extra.creature, part: extra.part, message };
  });
}
