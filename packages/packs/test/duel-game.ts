/** A small game that uses the whole content vocabulary, and borrows from Pokémon. Only its content is real. */
import { join } from "node:path";
import {
  contentWarning,
  findGame,
  mapOf,
  reference,
  shape,
  table,
  taggedBy,
  toPlugin,
  whole,
} from "@turnlog/core";
import { games as realGames } from "@turnlog/games";
import { validatorFor } from "@turnlog/games/compile";

const CORE = join(import.meta.dirname, "duel-core");

const pokemon = findGame(realGames, "pokemon");
const borrowed = pokemon.schemas.content.properties;

const keys = (properties, options = {}) => ({
  type: "object",
  properties,
  additionalProperties: false,
  ...options,
});
const list = (items) => ({ type: "array", items });
const withKeys = (entries, more) => ({
  ...entries,
  items: { ...entries.items, properties: { ...entries.items.properties, ...more } },
});

const TRIGGERS = [
  "entering",
  "leaving",
  "end-of-turn",
  "attacking",
  "before_move",
  "hit",
  "healing",
  "fainting",
  "eating",
];

const ratio = {
  type: "string",
  pattern: "^\\d+(/\\d+)?$",
  examples: ["1/2"],
  "x-expected": "a fraction, as in 1/16",
};
const amount = (description) =>
  keys({ times: ratio, plus: whole(0, 99) }, { "x-short": "times", "x-shared": "amount", description });
const onset = keys(
  { condition: reference("conditions"), count: whole(1, 9) },
  { "x-short": "condition", required: ["condition"] },
);

const hook = keys(
  {
    when: { enum: TRIGGERS },
    damage: amount("It loses HP."),
    heal: amount("It regains HP."),
    inflict: list(onset),
    at_least: mapOf({ type: "string", enum: ["max_hp", "level"] }, ratio),
    block: { type: "boolean" },
    boost: ratio,
  },
  {
    "x-shared": "hook",
    required: ["when"],
    ...taggedBy("when", {
      ...Object.fromEntries(TRIGGERS.map((trigger) => [trigger, {}])),
      before_move: { allows: ["block"] },
      healing: { allows: ["block"] },
      attacking: { needs: ["boost"] },
    }),
  },
);

const kinds = taggedBy("kind", { status: { allows: ["lingers"] }, weather: { allows: ["sky"] } });
const conditions = withKeys(
  table("condition", { kind: { enum: ["status", "weather"] } }, "The conditions.", kinds),
  {
    lingers: { type: "boolean" },
    sky: { type: "string", default: "grey" },
    holds: amount("Its count."),
    hooks: list(hook),
  },
);

const content = shape(
  {
    types: borrowed.types,
    moves: withKeys(borrowed.moves, { hooks: list(hook) }),
    species: withKeys(borrowed.species, { evolves: list(borrowed.species.items.properties.evolves) }),
    conditions,
  },
  { "x-loose-ids": true },
);

export const duel = toPlugin(
  {
    id: "duel",
    title: "Duel",
    rules: 1,
    classicPack: CORE,
    borrows: { game: "pokemon", tables: ["types", "moves", "species"], base: CORE },
    schemas: { content, commands: [], events: {} },
    checkContent: ({ conditions }) =>
      conditions.flatMap(({ id }, index) =>
        id === "doom" ? contentWarning(["conditions", index], "Doom is unfair.") : [],
      ),
  },
  validatorFor,
);

export const games = [...realGames, duel];
