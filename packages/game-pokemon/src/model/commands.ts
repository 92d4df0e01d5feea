import { type CommandOf, command } from "@turnlog/core";
import * as Type from "typebox";
import { combatant, trialFields } from "./events.ts";

const text = Type.String();

export const commandSchemas = [
  command("start-trial", trialFields),
  command("name-trainer", { name: text }),
  command("choose-starter", { species: text }),
  command("name-creature", { name: text }),
  command("train", {}),
  command("challenge-leader", {}),
  command("fight", {}),
  command("leave", {}),
  command("use-move", { move: text }),
  command("forget-move", { move: text }),
  command("decline-move", {}),
  command("start-duel", { player: combatant, opponent: combatant, rated: Type.Boolean() }),
  command("duel-turn", { player: text, opponent: text }),
] as const;

export type Command = CommandOf<typeof commandSchemas>;
