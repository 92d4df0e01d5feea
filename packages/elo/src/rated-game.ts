import { EloError } from "./errors.ts";
import type { Game, Player, RatingChange } from "./players.ts";

const WIN = 1;
const DRAW = 0.5;
const LOSS = 0;

export class RatedGame implements Game {
  readonly first: Player;
  readonly second: Player;
  ratings: readonly [RatingChange, RatingChange] | undefined;
  readonly #ratePlayers: (result: number) => void;
  #result: number | undefined;

  constructor(first: Player, second: Player, ratePlayers: (result: number) => void) {
    this.first = first;
    this.second = second;
    this.#ratePlayers = ratePlayers;
  }

  get result(): number | undefined {
    return this.#result;
  }

  set result(result: number) {
    if (this.#result !== undefined) {
      throw new EloError(`This game already has the result ${this.#result}. Start another with versus().`);
    }
    const { first, second } = this;
    const before = { first: first.rating, second: second.rating };
    this.#ratePlayers(result);
    this.#result = result;
    this.ratings = [
      { before: before.first, after: first.rating },
      { before: before.second, after: second.rating },
    ];
  }

  get winner(): Player | undefined {
    if (this.#result === undefined || this.#result === DRAW) return undefined;
    return this.#result > DRAW ? this.first : this.second;
  }

  set winner(player: Player) {
    this.result = this.#isFirst(player, "winner") ? WIN : LOSS;
  }

  get loser(): Player | undefined {
    return this.winner && (this.winner === this.first ? this.second : this.first);
  }

  set loser(player: Player) {
    this.result = this.#isFirst(player, "loser") ? LOSS : WIN;
  }

  win(): Game {
    this.result = WIN;
    return this;
  }

  lose(): Game {
    this.result = LOSS;
    return this;
  }

  draw(): Game {
    this.result = DRAW;
    return this;
  }

  #isFirst(player: Player, role: string): boolean {
    if (player === this.first || player === this.second) return player === this.first;
    throw new EloError(`The ${role} must be one of the two players in the game.`);
  }
}
