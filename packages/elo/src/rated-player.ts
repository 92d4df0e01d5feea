import { check, checkObject, EloError, type Warn, warnOfUnknownKeys } from "./errors.ts";
import type { Game, Player } from "./players.ts";
import { RatedGame } from "./rated-game.ts";
import type { EloSettings } from "./settings.ts";
import { factsOf, kFactorOf, rate, type Standing } from "./standing.ts";

export class RatedPlayer implements Player {
  standing: Standing;
  readonly #games: Game[] = [];
  readonly #settings: EloSettings;
  readonly #warn: Warn;

  constructor(standing: Standing, settings: EloSettings, warn: Warn) {
    this.#warn = warn;
    this.standing = standing;
    this.#settings = settings;
  }

  get rating(): number {
    return this.standing.rating;
  }

  get gamesPlayed(): number {
    return this.standing.gamesPlayed;
  }

  get isPro(): boolean {
    return this.standing.pro;
  }

  get isStarter(): boolean {
    return factsOf(this.standing, this.#settings).isStarter;
  }

  get hasProRating(): boolean {
    return factsOf(this.standing, this.#settings).hasProRating;
  }

  get kFactor(): number {
    return kFactorOf(this.standing, this.#settings);
  }

  get games(): readonly Game[] {
    return this.#games;
  }

  versus(other: Player, options: { readonly result?: number | undefined } = {}): Game {
    check(other instanceof RatedPlayer, "An opponent must be a player from elo.player()", other);
    checkObject(options, "A game's options");
    warnOfUnknownKeys(options, ["result"], "A game", this.#warn);
    if (other === this) throw new EloError("A player cannot play against themselves.");
    if (other.#settings !== this.#settings) {
      throw new EloError("These players belong to different rating systems. Make both with one createElo().");
    }
    const game: Game = new RatedGame(this, other, (result) => {
      [this.standing, other.standing] = rate(this.standing, other.standing, result, this.#settings);
      this.#games.push(game);
      other.#games.push(game);
    });
    if (options.result !== undefined) game.result = options.result;
    return game;
  }

  winsFrom(other: Player): Game {
    return this.versus(other).win();
  }

  losesTo(other: Player): Game {
    return this.versus(other).lose();
  }

  drawsWith(other: Player): Game {
    return this.versus(other).draw();
  }

  toJSON(): Standing {
    return this.standing;
  }
}
