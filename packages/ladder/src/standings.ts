import type { Contestant, Side } from "@turnlog/core";
import { createElo, type Elo, type Standing } from "@turnlog/elo";
import type { SaveEntry } from "@turnlog/saves";
import type { BattleSpan, Result } from "./results.ts";

/** Truncating would drain about half a point from each player in every battle. */
export const elo: Elo = createElo({ rounding: "none" });

const SCORES = { player: 1, draw: 0.5, opponent: 0 } as const;

export interface Competitor {
  readonly id: string;
  /** As of their latest battle. */
  readonly name: string;
  readonly kind: Contestant["kind"];
  /** The id of a trainer's save. */
  readonly saveId: string | null;
  readonly standing: Standing;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A battle, with each side's id and their rating after it. */
export interface RatedBattle
  extends Readonly<Record<Side, { readonly id: string; readonly rating: number }>> {
  readonly winner: Side | null;
  readonly saveId: string;
  readonly span: BattleSpan;
}

export interface StandingsData {
  /** In the order of their first battles. */
  readonly competitors: readonly Competitor[];
  readonly battleIds: readonly string[];
}

/** Everybody's rating, and which battles have gone into it. */
export class Standings {
  readonly #competitors: Map<string, Competitor>;
  readonly #battleIds: Set<string>;

  constructor(data: StandingsData) {
    this.#competitors = new Map(data.competitors.map((each) => [each.id, each]));
    this.#battleIds = new Set(data.battleIds);
  }

  get data(): StandingsData {
    return { competitors: [...this.#competitors.values()], battleIds: [...this.#battleIds] };
  }

  /** Rates a battle of this save. Nothing if a side is nobody in this store, or it has been rated before, in any save. */
  rate(result: Result, save: SaveEntry): RatedBattle | undefined {
    const { winner, game, span } = result;
    const player = this.#competitor(result.player, game, save);
    const opponent = this.#competitor(result.opponent, game, save);
    if (!player || !opponent || this.#battleIds.has(result.id)) return undefined;
    this.#battleIds.add(result.id);
    const score = SCORES[winner ?? "draw"];
    const [first, second] = elo.rate(player.standing, opponent.standing, score);
    this.#competitors.set(player.id, afterBattle(player, first, score));
    this.#competitors.set(opponent.id, afterBattle(opponent, second, 1 - score));
    return {
      player: { id: player.id, rating: first.rating },
      opponent: { id: opponent.id, rating: second.rating },
      winner,
      saveId: save.id,
      span,
    };
  }

  #competitor(contestant: Contestant, game: string, save: SaveEntry): Competitor | undefined {
    const { name, kind } = contestant;
    const identity = identify(contestant, game, save);
    if (identity === undefined) return undefined;
    const { id, saveId } = identity;
    const known = this.#competitors.get(id) ?? { standing: elo.standing(), wins: 0, draws: 0, losses: 0 };
    return { ...known, id, name, kind, saveId };
  }
}

function identify(
  contestant: Contestant,
  game: string,
  save: SaveEntry,
): Pick<Competitor, "id" | "saveId"> | undefined {
  if ("id" in contestant) return { id: `${contestant.kind}:${game}:${contestant.id}`, saveId: null };
  const { seat } = contestant;
  const saveId = seat === null ? save.id : save.duellists?.[seat];
  // Only a duel that was arranged here is tied to saves. In any other, the creatures may be invented.
  return saveId === undefined ? undefined : { id: `trainer:${saveId}`, saveId };
}

function afterBattle(before: Competitor, standing: Standing, score: number): Competitor {
  const tally = score === 1 ? "wins" : score === 0 ? "losses" : "draws";
  return { ...before, standing, [tally]: before[tally] + 1 };
}
