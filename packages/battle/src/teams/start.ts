/** From two teams and a format to what a battle starts with. The engine knows nothing of levels, PP Ups or bans. */

import type { FormatEntry } from "@turnlog/battle-content";
import type { Side } from "@turnlog/core";
import type { Rulebook } from "../engine/rules.ts";
import { altered } from "../state/drafts.ts";
import type { DataOf, Format, Lineup, Member } from "../state/events.ts";
import { interned } from "../state/interned.ts";
import { USUAL_FORMAT } from "./formats.ts";
import { memberOf, type Team } from "./member.ts";

export interface Entrant {
  readonly trainer: string;
  readonly team: Team;
}

const playedFormats = new WeakMap<FormatEntry, Format | undefined>();

export function startOf(
  { player, opponent }: Readonly<Record<Side, Entrant>>,
  format: FormatEntry,
  rules: Rulebook,
): DataOf<"BattleStarted"> {
  const lineupIn = ({ trainer, team }: Entrant): Lineup => ({
    trainer,
    team: membersIn(format, team, rules),
  });
  return startWith(lineupIn(player), lineupIn(opponent), format);
}

export function membersIn(format: FormatEntry, team: Team, rules: Rulebook): Member[] {
  return atLevelOf(format, team).map((build) => withPpOf(format, memberOf(build, rules)));
}

export function startWith(player: Lineup, opponent: Lineup, format: FormatEntry): DataOf<"BattleStarted"> {
  if (!playedFormats.has(format)) playedFormats.set(format, playedFormat(format));
  const played = playedFormats.get(format);
  return played ? { player, opponent, format: played } : { player, opponent };
}

export function atLevelOf({ level }: FormatEntry, team: Team): Team {
  return level === undefined
    ? team
    : team.map((build) => (build.level === level ? build : altered(build, { level })));
}

function withPpOf({ pp_ups }: FormatEntry, member: Member): Member {
  const { build, stats, pp } = member;
  return pp_ups ? { build, stats, pp: pp.map((most) => Math.floor((most * 8) / 5)) } : member;
}

/** What the engine needs of a format. Plain singles need nothing, and so start as they always have. */
function playedFormat(format: FormatEntry): Format | undefined {
  const { id, actives = 1, picks, gimmicks = [], conditions = [] } = format;
  const extras = {
    ...(picks !== undefined && { picks }),
    ...(gimmicks.length > 0 && { gimmicks: [...new Set(gimmicks)] }),
    ...(conditions.length > 0 && { conditions: [...new Set(conditions)] }),
  };
  const isPlain = id === USUAL_FORMAT && actives === 1 && Object.keys(extras).length === 0;
  return isPlain ? undefined : interned({ id, actives, ...extras });
}
