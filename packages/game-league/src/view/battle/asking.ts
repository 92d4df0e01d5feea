/** What a battle's question needs beside the view: what each choice does, and how that is shown. */
import { type Action, refuse } from "@turnlog/core";
import type { Command, CommandNamed } from "../../model/commands.ts";
import { barredBy, type Extras, type Option } from "../parts/menus.ts";
import type { Sight } from "../parts/sight.ts";
import { obstacleTo } from "./obstacles.ts";

export interface Asking extends Sight {
  /** It follows a choice that has not been given yet, and can be taken back. */
  readonly isFollowUp: boolean;
  actionFor(choice: string): Action<Command>;
}

export function chooseAll([choice = "", ...others]: readonly string[]): CommandNamed<"choose"> {
  return { type: "choose", side: "player", choice, ...(others.length > 0 && { others }) };
}

/** For a seat that gives each choice as soon as it is made. */
export function oneAtATime(sight: Sight): Asking {
  return {
    ...sight,
    isFollowUp: false,
    actionFor: (choice) => ({ kind: "command", command: chooseAll([choice]) }),
  };
}

/** A choice of the battle's, marked if it cannot be made now. */
export function choose(label: string, choice: string, asking: Asking, extras: Extras = {}): Option {
  const refusal = asking.view.choices.includes(choice) ? undefined : refuse(obstacleTo(choice, asking));
  return { label, action: asking.actionFor(choice), ...barredBy(refusal, extras) };
}
