/** What each route takes. A field's description ends the sentence that turns a wrong value down. */
import { BUILDER_REQUESTS, listWords, whole } from "@turnlog/core";
import * as Type from "typebox";
import { SOURCE_KINDS, TOPICS } from "./protocol.ts";

const text = Type.String({ description: "text" });
const count = whole(0, undefined, { description: "a whole number" });

function oneOf<const Words extends string[]>(words: readonly [...Words]): Type.TEnum<Words> {
  return Type.Enum(words, { description: listWords(words, "or") });
}

const source = { kind: oneOf(SOURCE_KINDS), name: text };
const naming = { save: Type.Optional(text), seed: Type.Optional(text) };
const cursor = { revision: count, menu: Type.Array(count, { description: "a list of whole numbers" }) };
const dexEntry = { pack: text, table: text, id: text };

export const REQUESTS = {
  log: Type.Object(source),
  asset: Type.Object({ name: text }),
  saves: Type.Object({
    search: Type.Optional(text),
    offset: Type.Optional(count),
    limit: Type.Optional(count),
  }),
  live: Type.Object({ save: Type.Optional(text), topic: Type.Optional(oneOf(TOPICS)) }),
  follow: Type.Object({ save: text, from: count, seen: Type.Optional(text) }),
  start: Type.Object({ game: text, ...naming, pack: Type.Optional(text) }),
  battle: Type.Object({ pack: text, ...naming, team: Type.Optional(text), format: Type.Optional(text) }),
  team: Type.Object({ pack: text, ...BUILDER_REQUESTS.sheet.properties }),
  teamOptions: Type.Object({ pack: text, ...BUILDER_REQUESTS.options.properties }),
  fork: Type.Object({ ...source, at: count, ...naming, id: Type.Optional(text) }),
  // Only the save's game can tell what a command is.
  command: Type.Object({
    revision: count,
    seen: Type.Optional(text),
    command: Type.Optional(Type.Unknown()),
  }),
  cursor: Type.Object(cursor),
  handover: Type.Object({ ...cursor, holder: oneOf(["console", "nobody"]) }),
  ladder: Type.Object({ game: Type.Optional(text) }),
  dex: Type.Object({
    pack: text,
    table: Type.Optional(text),
    search: Type.Optional(text),
    limit: Type.Optional(count),
  }),
  dexEntry: Type.Object(dexEntry),
  dexTrial: Type.Object({ ...dexEntry, level: Type.Optional(count), seed: Type.Optional(text) }),
  upload: Type.Object({ name: text, offset: count }),
};

export type Asked<Name extends keyof typeof REQUESTS> = Type.Static<(typeof REQUESTS)[Name]>;
