import type { Random } from "../values/random.ts";

/** Work that pauses every few milliseconds, so that whoever runs it can attend to other things in between. */
export type Thinking<Result> = Generator<void, Result, void>;

/**
 * Commands that are not the player's to give, such as the choices of an opposing bot. Whoever hosts the game
 * gives them, and they are recorded like any other. So `verify` never has to think again, and bots can improve.
 */
export interface Host<Content, State, Command> {
  /** Whether the game is waiting for such a command. Its prompt then offers only a way to go on. */
  isDue(state: State): boolean;
  /** The command that is due. */
  think(state: State, content: Content, random: Random): Thinking<Command>;
  /** Whether only the host may give this command. */
  owns(command: Command): boolean;
}
