/** What each route takes. A field's description ends the sentence that turns a wrong value down. */
import { listWords, whole } from "@turnlog/core";
import * as Type from "typebox";
import { STATUSES } from "../site/listing.ts";

const text = Type.String({ description: "text" });
const flag = Type.Optional(Type.Boolean({ description: "true or false" }));
const step = whole(0, undefined, { description: "a whole number" });
const optionalText = Type.Optional(text);
const team = { team: Type.String({ description: 'a team as text, or "random"' }), adjustLevel: flag };

export const REQUESTS = {
  credentials: Type.Object({ name: text, password: text, invite: Type.Optional(text) }),
  password: Type.Object({ password: text, newPassword: text }),
  open: Type.Object({
    ...team,
    format: optionalText,
    challenge: optionalText,
    against: Type.Optional(Type.Literal("bot", { description: '"bot", or left out' })),
    bot: Type.Optional(text),
    unlisted: flag,
  }),
  join: Type.Object(team),
  queue: Type.Object({ ...team, format: optionalText }),
  format: Type.Object({ format: optionalText }),
  deletion: Type.Object({ password: text }),
  profile: Type.Object({ name: text, after: Type.Optional(step) }),
  keptTeam: Type.Object({ name: text, format: optionalText, team: text }),
  dex: Type.Object({ table: optionalText, search: optionalText, limit: Type.Optional(step) }),
  dexEntry: Type.Object({ table: text, id: text }),
  // Forfeiting and cancelling need name no step.
  choice: Type.Object({ step: Type.Optional(step), part: Type.Optional(step), choice: text }),
  list: Type.Object({
    status: Type.Optional(Type.Enum(STATUSES, { description: listWords(STATUSES, "or") })),
    after: Type.Optional(text),
  }),
  match: Type.Object({ since: Type.Optional(step) }),
};
