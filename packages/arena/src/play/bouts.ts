/** Battles between teams, as a thread plays them. */
import {
  type CandidateTable,
  diceFor,
  type Game,
  listWords,
  type TeamArena,
  type TeamPolicy,
  TurnlogError,
} from "@turnlog/core";
import { type Batch, type BatchPlayer, playBatch, type SeatedResult } from "./batch.ts";
import { makeSchedule, pairOfBattle, type ScheduleRequest } from "./schedule.ts";

export interface BoutSettings {
  readonly battles: number;
  readonly policy: string;
  readonly seed: string;
  /** The id of one of the content's. By default, the usual one. */
  readonly format?: string | undefined;
}

/** The same two teams, again and again. */
export interface HeadToHead extends BoutSettings {
  readonly kind: "head-to-head";
  readonly teams: readonly [first: unknown, second: unknown];
}

/** Two new teams for each battle. */
export interface Survey extends BoutSettings {
  readonly kind: "survey";
  readonly level: number;
  /** The id of a member that the first team always has. */
  readonly focus?: string | undefined;
}

/** One team against itself, with the two of a pair in the place of one member. */
export interface Substitutions extends BoutSettings, ScheduleRequest {
  readonly kind: "substitutions";
  readonly level: number;
}

export interface SurveyBatch extends Batch {
  /** The teams one after another, two for each battle: each member's own number, and then those of what it carries. */
  readonly entries: Int32Array;
  /** Where each team ends in `entries`. */
  readonly ends: Int32Array;
}

/** A usual run has this many batches, so that its threads end together. */
const BATCHES = 200;

export function teamArenaOf(game: Game): TeamArena<unknown> {
  if (game.arena?.kind === "teams") return game.arena;
  throw new TurnlogError(`${game.title} has no battles of teams.`);
}

/** With no id, the usual one. */
export function policyOf(game: Game, id: string | undefined): TeamPolicy<unknown> {
  const { policies } = teamArenaOf(game);
  const policy = id === undefined ? policies[0] : policies.find((each) => each.id === id);
  if (policy) return policy;
  const ids = policies.map((each) => each.id);
  throw new TurnlogError(`${game.title} has no policy "${id}".`, {
    nextStep: `Give --policy ${listWords(ids, "or")}.`,
  });
}

export function batchSizeOf(game: Game, { policy }: BoutSettings): number {
  return Math.ceil(policyOf(game, policy).usualBattles / BATCHES);
}

export function headToHeadPlayer(game: Game, content: unknown, job: HeadToHead): BatchPlayer {
  const play = boutPlayer(game, content, job);
  return (from, count) => playBatch(from, count, (battle) => play(...job.teams, battle));
}

export function substitutionPlayer(game: Game, content: unknown, job: Substitutions): BatchPlayer {
  const play = boutPlayer(game, content, job);
  const sampler = teamArenaOf(game).sampler(content, job.level, job.format);
  const schedule = makeSchedule(job);
  const dice = diceFor(`${job.seed} teams`);
  return (from, count) =>
    playBatch(from, count, (battle) => {
      const pair = schedule.pairAt(pairOfBattle(schedule, battle));
      return play(...sampler.twinTeams(dice.bot(battle), ...pair), battle);
    });
}

export function surveyPlayer(game: Game, content: unknown, survey: Survey): BatchPlayer<SurveyBatch> {
  const play = boutPlayer(game, content, survey);
  const sampler = teamArenaOf(game).sampler(content, survey.level, survey.format);
  const numbers = numbersOf(sampler.tables);
  const dice = diceFor(`${survey.seed} teams`);
  return (from, count) => {
    const entries: number[] = [];
    const ends: number[] = [];
    const record = (team: unknown): unknown => {
      for (const member of sampler.entriesOf(team)) {
        for (const [table, numberOf] of numbers) {
          for (const id of member[table] ?? []) {
            const number = numberOf.get(id);
            if (number !== undefined) entries.push(number);
          }
        }
      }
      ends.push(entries.length);
      return team;
    };
    const batch = playBatch(from, count, (battle) => {
      const random = dice.bot(battle);
      return play(record(sampler.team(random, survey.focus)), record(sampler.team(random)), battle);
    });
    return { ...batch, entries: Int32Array.from(entries), ends: Int32Array.from(ends) };
  };
}

/** By table and id. The entries that can be drawn are numbered from 0, on through all the tables. */
export function numbersOf(tables: readonly CandidateTable[]): Map<string, Map<string, number>> {
  let next = 0;
  return new Map(
    tables.map(({ id, entries }) => [
      id,
      new Map(entries.filter(({ absence }) => absence === undefined).map((each) => [each.id, next++])),
    ]),
  );
}

/** The teams change sides with every battle, whose dice come from its number alone. */
function boutPlayer(
  game: Game,
  content: unknown,
  settings: BoutSettings,
): (first: unknown, second: unknown, battle: number) => SeatedResult {
  const arena = teamArenaOf(game);
  const rules = game.battles?.rulesOf(content);
  if (rules === undefined) throw new Error(`${game.title} has an arena for teams, but no battles.`);
  const policy = policyOf(game, settings.policy);
  const dice = diceFor(settings.seed);
  return (first, second, battle) => {
    const swapped = battle % 2 === 1;
    const [random, thoughts] = [dice.rules(battle), dice.bot(battle)];
    const teams = { player: swapped ? second : first, opponent: swapped ? first : second };
    let position = arena.start(teams, content, random, settings.format);
    for (;;) {
      const winner = rules.winner(position);
      if (winner !== undefined) return { winner, turns: arena.turnOf(position), swapped };
      position = rules.resolve(position, policy.choose(position, content, thoughts), random).battle;
    }
  };
}
