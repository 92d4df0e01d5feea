/** Whole campaigns, as a thread plays them. A run is one bot's campaign, from one starter, with one seed. */
import {
  advance,
  answerAt,
  type CampaignArena,
  type CampaignPolicy,
  diceFor,
  finish,
  type Game,
  type GameCommand,
  type Head,
  isRefusal,
  type Plugin,
  pinContent,
  startingHead,
  TurnlogError,
} from "@turnlog/core";
import { type Batch, type BatchPlayer, OUTCOME } from "./batch.ts";
import { isHardestHitWorse } from "./hardest-hit.ts";

/** A run that is not won within so many answers is given up, so that no campaign can hold the arena for ever. */
const MOST_ANSWERS = 20_000;
/** Judging a turn costs several times as much as playing it, so only one in so many is judged. */
const TURNS_PER_JUDGED = 5;

export interface CampaignSettings {
  readonly policies: readonly CampaignPolicy[];
  readonly starters: readonly string[];
  /** For each policy and starter. */
  readonly runs: number;
  readonly seed: string;
}

export interface Campaigns extends CampaignSettings {
  readonly kind: "campaigns";
}

export interface Try {
  /** Null for a wild creature. */
  readonly opponent: string | null;
  readonly level: number;
  readonly turns: number;
  readonly isWon: boolean;
}

export interface PlayedCampaign {
  readonly policy: CampaignPolicy;
  readonly starter: string;
  readonly isFinished: boolean;
  readonly answers: number;
  /** Every battle, in order. */
  readonly tries: readonly Try[];
  /** The sensible bot's turns against leaders that were judged. */
  readonly judged: readonly { readonly opponent: string; readonly isHardestHitWorse: boolean }[];
}

export interface CampaignBatch extends Batch {
  readonly records: readonly PlayedCampaign[];
}

export function campaignArenaOf(game: Game): CampaignArena<unknown, unknown, GameCommand> {
  if (game.arena?.campaign) return game.arena.campaign;
  throw new TurnlogError(`The arena cannot play a campaign of ${game.title}.`);
}

export function runCount({ policies, starters, runs }: CampaignSettings): number {
  return policies.length * starters.length * runs;
}

export function campaignPlayer(game: Plugin, content: unknown, job: Campaigns): BatchPlayer<CampaignBatch> {
  const pinned = pinContent(content);
  const setups = job.policies.flatMap((policy) => job.starters.map((starter) => ({ policy, starter })));
  const play = (number: number): PlayedCampaign => {
    const setup = setups[number % setups.length];
    if (setup === undefined) throw new RangeError("A run needs a policy and a starter.");
    // The seed does not depend on what else is played, so a smaller job repeats a part of a larger one.
    const seed = `${job.seed} ${setup.starter} ${Math.floor(number / setups.length) + 1}`;
    return playRun(startingHead(game, seed, pinned), setup.policy, setup.starter);
  };
  return (from, count) => {
    const records = Array.from({ length: count }, (_, offset) => play(from + offset));
    return {
      from,
      records,
      outcomes: Uint8Array.from(records, ({ isFinished }) => (isFinished ? OUTCOME.won : OUTCOME.lost)),
      turns: records.flatMap(({ tries }) => tries).reduce((sum, { turns }) => sum + turns, 0),
    };
  };
}

function playRun(start: Head, policy: CampaignPolicy, starter: string): PlayedCampaign {
  const { game, pinned, seed } = start;
  const { content } = pinned;
  const arena = campaignArenaOf(game);
  const { battles } = game;
  if (battles === undefined) throw new Error(`${game.title} has an arena for campaigns, but no battles.`);
  const rules = battles.rulesOf(content);
  const leaders = new Set(arena.opponents(content).flatMap(({ id, isBoss }) => (isBoss ? id : [])));
  const judgeDice = diceFor(`${seed} judged`);
  const tries: Try[] = [];
  const judged: PlayedCampaign["judged"][number][] = [];

  const judge = ({ state, revision }: Head): void => {
    const opponent = arena.battleIn(state)?.opponent;
    const random = judgeDice.bot(revision);
    if (!opponent || !leaders.has(opponent) || !random.chance(1, TURNS_PER_JUDGED)) return;
    const tactics = arena.tacticsIn(state, content, random);
    if (tactics === undefined) return;
    judged.push({
      opponent,
      isHardestHitWorse: isHardestHitWorse(rules, battles.positionIn(state), tactics),
    });
  };
  const winnerIn = ({ state }: Head): ReturnType<typeof rules.winner> => {
    const position = battles.positionIn(state);
    return position === undefined ? undefined : rules.winner(position);
  };
  const noteEnd = (before: Head, after: Head): void => {
    const winner = winnerIn(after);
    const battle = winner !== undefined && winnerIn(before) === undefined && arena.battleIn(after.state);
    if (battle)
      tries.push({
        opponent: battle.opponent,
        level: battle.level,
        turns: battle.turn,
        isWon: winner === "player",
      });
  };

  let [head, answers] = [start, 0];
  while (!arena.isWon(head.state) && answers < MOST_ANSWERS && lastDefeats(tries) < arena.patience[policy]) {
    if (policy === "sensible") judge(head);
    const command = arena.command(policy, starter, head.state, content, head.dice.bot(head.revision + 1));
    const commits = finish(answerAt(head, command));
    if (isRefusal(commits)) throw new Error(`The bot's ${command.type} was refused: ${commits.refused}`);
    answers++;
    for (const event of commits.flatMap(({ events }) => events)) {
      const after = advance(head, event, () => pinned);
      noteEnd(head, after);
      head = after;
    }
  }
  return { policy, starter, isFinished: arena.isWon(head.state), answers, tries, judged };
}

/** How often the opponent of the last battle has not been beaten. */
function lastDefeats(tries: readonly Try[]): number {
  const last = tries.at(-1)?.opponent;
  return last ? tries.filter(({ opponent, isWon }) => opponent === last && !isWon).length : 0;
}
