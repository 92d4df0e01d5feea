import type { Profile, Standing } from "./standing.ts";

/** Somebody whose rating follows the results of their games. Make one with `elo.player()`. */
export interface Player extends Profile {
  /** Store it, and `elo.player(standing)` carries on from here. */
  readonly standing: Standing;
  /** The games that this object has finished, in the order of their results. */
  readonly games: readonly Game[];
  /** Starts a game. Nobody's rating moves until it has a result, which is from this player's side. */
  versus(other: Player, options?: { readonly result?: number | undefined }): Game;
  /** Records a win for this player. */
  winsFrom(other: Player): Game;
  /** Records a loss for this player. */
  losesTo(other: Player): Game;
  /** Records a draw. */
  drawsWith(other: Player): Game;
  /** The standing, so that a player can go straight into `JSON.stringify`. */
  toJSON(): Standing;
}

/** One player's rating on either side of a game. */
export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** A game between two players. It takes one result, and is rated from their standings at that moment. */
export interface Game {
  /** The player on whom `versus` was called. */
  readonly first: Player;
  readonly second: Player;
  /** What the result did to the first player's rating and to the second's, once there is one. */
  readonly ratings: readonly [RatingChange, RatingChange] | undefined;
  /** The first player's score: 1 for a win, 0 for a loss, 0.5 for a draw, or anything in between. */
  get result(): number | undefined;
  set result(result: number);
  /** Who scored more than a half, if anybody did. Setting it gives them the whole point. */
  get winner(): Player | undefined;
  set winner(player: Player);
  /** Who scored less than a half, if anybody did. Setting it gives the other the whole point. */
  get loser(): Player | undefined;
  set loser(player: Player);
  /** Ends the game as a win for the first player. */
  win(): Game;
  /** Ends the game as a loss for the first player. */
  lose(): Game;
  /** Ends the game as a draw. */
  draw(): Game;
}
