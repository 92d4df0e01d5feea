import { type CommandOf, command, shape, side } from "@turnlog/core";
import * as Type from "typebox";
import { build, TEAM_SIZE } from "./battle/events.ts";
import { botName } from "./events.ts";
import { forfeitFields } from "./match/events.ts";
import { worldCommandSchemas } from "./world/commands.ts";

const entrant = shape(
  { trainer: Type.String({ maxLength: 160 }), team: Type.Array(build, { minItems: 1, maxItems: TEAM_SIZE }) },
  { "x-shared": "entrant" },
);

export const commandSchemas = [
  command("request-exhibition", {}),
  command("start-exhibition", { player: entrant, opponent: entrant, bot: botName }),
  command("start-match", { player: entrant, opponent: entrant }),
  command("forfeit", forfeitFields),
  command("choose", { side, choice: Type.String({ maxLength: 80 }) }),
  command("wait", {}),
  ...worldCommandSchemas,
] as const;

export type Command = CommandOf<typeof commandSchemas>;
export type CommandNamed<Name extends Command["type"]> = Extract<Command, { type: Name }>;
