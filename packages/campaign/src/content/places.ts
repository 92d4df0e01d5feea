/** The towns and routes of a campaign. */
import { listOf, optional } from "@turnlog/battle-content";
import { backdrop, label, reference, shape, sound, table, taggedBy, whole } from "@turnlog/core";
import * as Type from "typebox";
import { scene } from "./steps.ts";
import { onlyIf, stack } from "./tests.ts";
import { told } from "./texts.ts";

const encounterFields = {
  species: reference("species", { description: "What is met." }),
  level: Type.String({
    pattern: "^(100|[1-9]\\d?)( ?[-–] ?(100|[1-9]\\d?))?$",
    examples: ["2-5"],
    "x-expected": "a level from 1 to 100 or a range, as in 3 or 2-5",
    description: "Its level.",
  }),
  weight: whole(1, 9999, { default: 10, description: "How often it is met, against the others here." }),
  if: Type.Optional(onlyIf("It is met only while this holds.")),
};

const NEEDS_AN_ITEM = "For one that is met only with an item, write if: {has: old-rod}.";

const encounter = shape(encounterFields, {
  "x-instead": {
    method: NEEDS_AN_ITEM,
    item: NEEDS_AN_ITEM,
    time: "Turnlog has no clock. Let a flag stand for night, and write if: {flag: night}.",
    once: 'For a creature that is met once, write one of the "people" with if: {not: woken} and scene: [{set: woken}, {battle: {species: …, level: 30}}].',
  },
});

const shelf = shape(
  {
    if: onlyIf("They are sold only while this holds."),
    items: listOf(reference("items"), "What is sold.", 99),
  },
  { "x-lapses": true },
);

const way = shape(
  {
    to: reference("places", { description: "The place at its other end." }),
    ...optional({
      badge: listOf(label(), "It is closed until the player has these badges, by their names."),
      item: reference("items", { description: "It is closed until the player has had this item." }),
      trainer: reference("trainers", { description: "It is closed until this trainer is beaten." }),
      if: onlyIf("It is open only while this holds."),
      closed: told("What players are told while it is closed."),
    }),
  },
  { "x-short": "to", "x-instead": { flag: "Write if: {flag: NAME}, and set that flag in a scene." } },
);

const coordinate = (description: string): Type.TInteger => whole(0, 999, { description });

const placeFields = {
  kind: Type.Enum(["town", "route"], {
    description: "A town heals the party of whoever comes to it.",
    "x-expected": "town or route (a cave, a sea or a building is a route unless it heals)",
  }),
  ...optional({
    description: told("What players read on first coming here."),
    position: shape(
      { x: coordinate("It grows eastwards."), y: coordinate("It grows southwards.") },
      { description: "Where it is drawn on the map, in steps of about one place." },
    ),
    ways: listOf(way, "The ways to other places. Each is written once, and leads in both directions."),
    trainers: listOf(
      reference("trainers"),
      "Those who wait here, in the order in which they are fought.",
      99,
    ),
    finds: listOf(stack, "What the player picks up on coming here."),
    shop: listOf(
      reference("items", {
        "x-expected":
          "the name of an item (one that is sold only later goes under stock: [{if: …, items: […]}])",
      }),
      "What is sold here, each at its `price`.",
      99,
    ),
    stock: listOf(shelf, "What else is sold here, as the story goes on."),
    gym: reference("trainers", { description: "The leader of its gym." }),
    wild: listOf(encounter, "The wild creatures.", 99),
    weather: reference("conditions", { description: "Every battle here starts in it." }),
    on_arriving: scene("It is played each time that the player comes here."),
    backdrop: backdrop("It is shown behind the scenes and battles here."),
    music: sound("The music here.", "tune"),
  }),
};

const somebodyWho = (step: string): string =>
  `Write somebody under "people:", at the top of a file, as in NAME: {at: PLACE, scene: [${step}]}.`;

export const places = table(
  "place",
  placeFields,
  "The towns and routes of the campaign. With none, a pack offers only exhibitions.",
  {
    ...taggedBy("kind", { town: { allows: ["gym"] }, route: {} }),
    "x-instead": {
      background: 'Write "backdrop", as in backdrop: pictures/harbour.png.',
      npcs: somebodyWho("{say: Hello}"),
      people: somebodyWho("{say: Hello}"),
      gifts: somebodyWho("{give: {species: …, level: 5}}"),
      trades: somebodyWho("{trade: {give: …, get: …}}"),
      tutor: somebodyWho("{teach: surf}"),
    },
  },
);
