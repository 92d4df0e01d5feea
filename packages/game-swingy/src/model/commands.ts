import { type CommandOf, command } from "@turnlog/core";
import * as Type from "typebox";
import { direction } from "./events.ts";

const text = Type.String();

export const commandSchemas = [
  command("create-hero", {}),
  command("name-hero", { name: text }),
  command("choose-class", { class: text }),
  command("cancel-creation", {}),
  command("play-hero", { name: text }),
  command("remove-hero", { name: text }),
  command("move", { direction }),
  command("fight", {}),
  command("run", {}),
  command("accept-artifact", {}),
  command("reject-artifact", {}),
] as const;

export type Command = CommandOf<typeof commandSchemas>;
