import { build, TEAM_SIZE } from "@turnlog/battle";
import { worldCommandSchemas } from "@turnlog/campaign";
import { type CommandOf, command, nullable, shape, side, whole } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import * as Type from "typebox";
import { botName } from "./events.ts";
import { forfeitFields } from "./match-events.ts";

export const teamSchema = Type.Array(build, { minItems: 1, maxItems: TEAM_SIZE });

const entrant = shape(
  { trainer: Type.String({ maxLength: 160 }), team: teamSchema },
  { "x-shared": "entrant" },
);

/** With no team, it is dealt one. */
const dealtEntrant = shape({ ...entrant.properties, team: nullable(teamSchema) });

const choice = Type.String({ maxLength: 80 });
const format = Type.Optional(Type.String({ maxLength: 64 }));

export const commandSchemas = [
  command("request-exhibition", {}),
  command("start-exhibition", {
    player: entrant,
    opponent: entrant,
    bot: botName,
    format,
  }),
  command("start-match", { player: entrant, opponent: entrant, format }),
  command("deal-match", {
    player: dealtEntrant,
    opponent: dealtEntrant,
    level: Type.Optional(whole(1, MAX_LEVEL)),
    format,
  }),
  command("forfeit", forfeitFields),
  /** `others` are the side's further choices of the same round. All are played, or none. */
  command("choose", { side, choice, others: Type.Optional(Type.Array(choice, { maxItems: TEAM_SIZE })) }),
  command("wait", {}),
  ...worldCommandSchemas,
] as const;

export type Command = CommandOf<typeof commandSchemas>;
export type CommandNamed<Name extends Command["type"]> = Extract<Command, { type: Name }>;
