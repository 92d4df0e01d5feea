import type { Card, Sheet } from "./card.ts";
import type { Line } from "./line.ts";
import type { Badge } from "./looks.ts";

/** What choosing does. Only a command appends events, so nothing else can change a roll. */
export type Action<Command> =
  /** `reopens` has the labels of the submenus to go back into afterwards, so that a shop can stay open. */
  | { readonly kind: "command"; readonly command: Command; readonly reopens?: readonly string[] }
  | { readonly kind: "query"; readonly lines: readonly Line[] }
  /**
   * An answer of several parts is a submenu for each part but the last, whose command holds them all. So Back undoes
   * a part, and nothing is played before the end. `soFar` is the command of a program that gives the parts one by one.
   */
  | { readonly kind: "submenu"; readonly prompt: ChoicePrompt<Command>; readonly soFar?: Command | undefined }
  /** Leaves a submenu. */
  | { readonly kind: "back" }
  | { readonly kind: "exit" };

export interface Choice<Command> {
  readonly label: string;
  readonly action: Action<Command>;
  readonly aliases?: readonly string[];
  /** A reserved key: it wins over every other reading of an answer, and views show it. */
  readonly key?: string;
  /** Lets a view bind an arrow key to the choice. */
  readonly direction?: "up" | "down" | "left" | "right";
  /** Elemental types or similar tags, for views that can show more than the label. */
  readonly badges?: readonly Badge[];
  /** Power, price or the like, for those views too. */
  readonly detail?: string;
  /** The gist of the detail in a few short phrases, for a button that has no room for it all. */
  readonly summary?: readonly string[];
  /** Not what the question is mainly about, as Bag is beside a creature's moves. Views may draw it smaller. */
  readonly isMinor?: boolean;
  readonly sprite?: string;
  /** For views that have pictures, in place of the detail. */
  readonly card?: Card;
  /** The id of the scene's place that it leads to, so that a view can make its map clickable. */
  readonly node?: string;
  /** For a toggle. While off it opens a submenu, which is the same question with it on, and there it goes back. */
  readonly isOn?: boolean;
  /** An empty answer chooses it. */
  readonly isDefault?: true;
  /** The rules would refuse it now. Views dim it but still let it be chosen, since the refusal says why. */
  readonly unavailable?: boolean;
  /** For what cannot be undone: a question of yes or no that views ask first. A script is not asked. */
  readonly confirm?: string;
}

interface Asking {
  /** Where things stand. Shown before the question, so that a resumed game needs nothing else. */
  readonly status: readonly Line[];
  /** May be empty where the status says it all, as in a menu. */
  readonly question: string;
  /** What was told just before it and it makes no sense without. Only a view that has not told that shows it. */
  readonly recap?: readonly Line[];
}

export interface ChoicePrompt<Command> extends Asking {
  readonly kind: "choice";
  readonly choices: readonly Choice<Command>[];
  /** For views that have pictures, in place of the status. */
  readonly sheet?: Sheet;
  /** Never shown, but understood when typed by name: a locked door can then say why it is locked. */
  readonly unlisted?: readonly Choice<Command>[];
  /** What the choices are, such as "hero", so that an answer naming none of them is told just that. */
  readonly noun?: string;
  /** Nobody could choose well by the labels alone, so even piped output shows the details, first line foremost. */
  readonly detailed?: true;
  /** The answer must not be echoed: the other player is watching. */
  readonly secret?: true;
  /** The choices are the places of the scene, so a view that does not always draw that draws it here. */
  readonly showsPlaces?: true;
  /** The game has been won and only goes on for those who like, so a bot stops here. */
  readonly isWon?: true;
}

export interface TextPrompt<Command> extends Asking {
  readonly kind: "text";
  /** Receives the answer without its surrounding spaces. */
  commandFor(text: string): Command;
}

/** The game is over for good. */
export interface FinalPrompt {
  readonly kind: "over";
  readonly status: readonly Line[];
}

export type Question<Command> = ChoicePrompt<Command> | TextPrompt<Command>;
export type Prompt<Command> = Question<Command> | FinalPrompt;

export function commandChoice<Command>(
  label: string,
  command: Command,
  extras: Omit<Choice<Command>, "label" | "action"> = {},
): Choice<Command> {
  return { label, action: { kind: "command", command }, ...extras };
}

export function minor<Command>(choice: Choice<Command>): Choice<Command> {
  return { ...choice, isMinor: true };
}

/** A submenu that is made only when somebody looks into it: a prompt may lead to hundreds. */
export function submenuOf<Command>(make: () => ChoicePrompt<Command>, soFar?: Command): Action<Command> {
  let made: ChoicePrompt<Command> | undefined;
  return {
    kind: "submenu",
    soFar,
    get prompt(): ChoicePrompt<Command> {
      made ??= make();
      return made;
    },
  };
}

export const EXIT_CHOICE: Choice<never> = { label: "Exit", action: { kind: "exit" }, isMinor: true };
export const BACK_CHOICE: Choice<never> = { label: "Back", action: { kind: "back" }, isMinor: true };
