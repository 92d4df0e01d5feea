/** What a description calls the creatures and the entries that it speaks of. */
import { entry, fillTemplate } from "@turnlog/core";
import type { BattleContent } from "../content.ts";
import { STAGED_STATS, type StagedStat } from "../words.ts";
import { series } from "./english.ts";

export interface Voice {
  readonly content: BattleContent;
  readonly subject: string;
  /** The subject's foe. */
  readonly other: string;
  readonly user: string;
  readonly foe: string;
  /** The effects are a move's own, so "the move" goes without saying. */
  readonly isMove: boolean;
}

export function holderVoice(content: BattleContent): Voice {
  return { content, subject: "it", other: "the foe", user: "it", foe: "the foe", isMove: false };
}

export function moveVoice(content: BattleContent): Voice {
  const [user, foe] = ["the user", "the target"];
  return { content, subject: user, other: foe, user, foe, isMove: true };
}

export function about(whom: "user" | "foe", voice: Voice): Voice {
  return { ...voice, subject: voice[whom], other: voice[whom === "user" ? "foe" : "user"] };
}

/** Somebody who is neither of the two. */
export function aboutThird(who: string, voice: Voice): Voice {
  return { ...voice, subject: who, other: voice.user };
}

type Table = Exclude<keyof BattleContent, "fallback_move" | "formats">;

export function namesOf(table: Table, ids: readonly string[], { content }: Voice): string[] {
  if (table === "conditions") return [...new Set(ids.map((id) => conditionName(id, content)))];
  const entries: readonly { id: string; name: string }[] = content[table];
  const isCommonNoun = table === "types" || table === "flags";
  return ids.map((id) => entry(entries, id).name).map((name) => (isCommonNoun ? name.toLowerCase() : name));
}

const UNNAMED = "a hidden effect";

/** Players never see a quiet condition, so its name means nothing to them, unless it has a verb as Flinch does. */
export function conditionName(id: string, { conditions }: BattleContent): string {
  const { name, quiet, verb } = entry(conditions, id);
  return quiet && verb === undefined ? UNNAMED : name;
}

export function anyOf(table: Table, ids: readonly string[], voice: Voice): string {
  return series(namesOf(table, ids, voice), "or");
}

export function statNames(stats: readonly StagedStat[]): string[] {
  return stats.map((stat) => STAGED_STATS[stat]);
}

interface Ailment {
  readonly adjective: string;
  readonly order: (whom: string) => string;
  /** If it can stand without an object. */
  readonly verb?: string;
}

/** Players know the conditions that have a verb, so those are never explained. */
export function ailmentOf(condition: string, { content }: Voice): Ailment | undefined {
  const name = conditionName(condition, content);
  const { verb, adjective = `affected by ${name}` } = entry(content.conditions, condition);
  if (verb === undefined) return undefined;
  if (verb.includes("{target}")) return { adjective, order: (target) => fillTemplate(verb, { target }) };
  return { adjective, verb, order: (whom) => `${verb} ${whom}` };
}
