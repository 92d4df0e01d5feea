import { type CommandOf, command } from "@turnlog/core";
import * as Type from "typebox";

const text = Type.String();

export const commandSchemas = [
  command("name-hero", { name: text }),
  command("choose-class", { class: text }),
  command("fight", {}),
  command("move", {}),
  command("visit-merchant", {}),
  command("enter-castle", {}),
  command("buy", { kind: Type.Enum(["potion", "weapon", "armour"]), item: text }),
  command("repair", {}),
  command("leave-merchant", {}),
  command("use-ability", { ability: text }),
  command("use-item", { item: text }),
] as const;

export type Command = CommandOf<typeof commandSchemas>;
