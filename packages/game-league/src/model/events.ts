import { battleEventSchemas } from "@turnlog/battle";
import { worldEventSchemas } from "@turnlog/campaign";
import { type EventOf, shape } from "@turnlog/core";
import * as Type from "typebox";
import { matchEventSchemas } from "./match-events.ts";

/** The name of a bot. Logs outlive bots, so any name is valid. */
export const botName = Type.String({ maxLength: 64 });

export const eventSchemas = {
  /** The player asks the host to draw two teams. */
  ExhibitionRequested: shape({}),
  /** A battle for its own sake follows, in which the host plays the opponent with this bot. */
  ExhibitionArranged: shape({ bot: botName }),
  /** The player only lets the host go on. */
  Waited: shape({}),
  ...matchEventSchemas,
  ...battleEventSchemas,
  ...worldEventSchemas,
};

export type Event = EventOf<typeof eventSchemas>;
