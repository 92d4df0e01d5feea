/** What the arena needs of a game with a campaign, beyond its `battles`. */
import type { Entry } from "../content/tables.ts";
import type { Random } from "../values/random.ts";

/** `sensible` plays as a careful newcomer would. `naive` shows whether a campaign asks for any thought at all. */
export const CAMPAIGN_POLICIES = ["sensible", "naive"] as const;
export type CampaignPolicy = (typeof CAMPAIGN_POLICIES)[number];

export interface CampaignOpponent extends Entry {
  /** Of its strongest fighter. */
  readonly level: number;
  /** Beating it is one of the campaign's milestones. */
  readonly isBoss: boolean;
}

export interface CampaignBattle {
  /** The id of an opponent, or null for a chance encounter. */
  readonly opponent: string | null;
  /** The mean of the player's party. */
  readonly level: number;
  readonly turn: number;
}

/** What the player can do with a turn, leaving the bag aside. */
export interface Tactics {
  readonly choices: readonly string[];
  /** The one of those with the most expected damage. */
  readonly hardestHit: string;
}

export interface CampaignArena<Content, State, Command> {
  /** The defeats by one opponent at which a run is given up. The sensible bot must not grind before that. */
  readonly patience: Readonly<Record<CampaignPolicy, number>>;
  /** What a player chooses between to begin with. None if the content has no campaign. */
  starts(content: Content): readonly Entry[];
  /** In the order in which they are likely to be met. */
  opponents(content: Content): readonly CampaignOpponent[];
  /** The player's next command, from the title on. `start` is the id of one of `starts`. */
  command(policy: CampaignPolicy, start: string, state: State, content: Content, random: Random): Command;
  /** The battle that is under way or has just ended. */
  battleIn(state: State): CampaignBattle | undefined;
  /** Nothing unless the player is choosing what to do with a turn. */
  tacticsIn(state: State, content: Content, random: Random): Tactics | undefined;
  isWon(state: State): boolean;
}
