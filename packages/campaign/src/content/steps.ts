/** A scene is a list of steps. A step does one thing, and may hold further steps for what comes of it. */
import { listOf, MAX_MONEY, optional, yesOrNo } from "@turnlog/battle-content";
import { label, type Recursive, recursiveShape, reference, type StepKeys, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { CREATURE_LACKS, identityFields, particularFields } from "./creature.ts";
import { flagName, MAX_COUNTER, MAX_STACK, onlyIf, type Test } from "./tests.ts";
import { told } from "./texts.ts";

/** How many scenes may be under way, each inside the one before. One more is left out. */
export const SCENE_DEPTH = 8;
/** A scene is cut off after this many steps, counting those of the scenes that it plays. */
export const SCENE_STEPS = 2000;
export const MOST_ANSWERS = 32;

const creatureFields = { ...optional(identityFields), ...particularFields };
const count = whole(1, MAX_STACK, { description: "How many of the item. By default, 1." });
const money = whole(1, MAX_MONEY, { description: "An amount of money." });

/** What a step can do. The first that it has is the one that counts. */
export const deedFields = optional({
  say: told("The person or trainer says this. In any other scene it is told as story."),
  tell: told("This is told as story, whoever's scene it is."),
  ask: told("This is said, and the player picks one of the `answers`."),
  chapter: label({ description: "A chapter of this name begins." }),
  set: shape(
    {
      name: flagName("The flag or counter."),
      to: Type.Optional(whole(0, MAX_COUNTER, { description: "By default, 1." })),
    },
    { "x-short": "name", description: "Sets a flag, which is a counter that is not 0." },
  ),
  clear: flagName("Puts this flag or counter back to 0."),
  add: shape(
    {
      name: flagName("The counter."),
      by: Type.Optional(whole(-MAX_COUNTER, MAX_COUNTER, { description: "By default, 1." })),
    },
    { "x-short": "name", description: "Adds to a counter, which stays from 0 to 9999." },
  ),
  give: shape(
    {
      ...creatureFields,
      ...optional({
        item: reference("items", { description: "An item. With `species`, what that holds." }),
        count,
        money,
      }),
    },
    {
      "x-short": "item",
      "x-instead": CREATURE_LACKS,
      description: "Gives the player an item, money or a creature.",
    },
  ),
  take: shape(
    optional({
      item: reference("items", { description: "An item." }),
      count,
      money,
      species: reference("species", { description: "One of the party, whom the player picks." }),
    }),
    { "x-short": "item", description: "Takes an item, money or a creature from the player." },
  ),
  trade: shape(
    {
      give: reference("species", { description: "What the player gives, from the party." }),
      get: shape(
        { ...creatureFields, species: identityFields.species },
        {
          "x-short": "species",
          "x-instead": CREATURE_LACKS,
          description: "What the player gets. By default it is of the level of the one given.",
        },
      ),
    },
    { description: "Offers a trade." },
  ),
  teach: shape(
    {
      move: reference("moves", { description: "What is taught." }),
      anyone: Type.Optional(yesOrNo("Even a species that cannot be taught the move may learn it here.")),
    },
    { "x-short": "move", description: "Offers to teach a move to one of the party." },
  ),
  heal: yesOrNo("Heals the party."),
  shop: listOf(reference("items"), "Opens a shop with these items.", 99),
  battle: shape(
    {
      trainer: Type.Optional(reference("trainers", { description: "Who is fought." })),
      ...creatureFields,
    },
    {
      "x-short": "trainer",
      "x-instead": CREATURE_LACKS,
      description: "Starts a battle with a trainer, or with a wild creature of this `species` and `level`.",
    },
  ),
  go: reference("places", { description: "Takes the player to this place, by no way." }),
  play: reference("scenes", { description: "Plays a shared scene, and then goes on." }),
  stop: yesOrNo("Ends the scene here, and any that played it."),
  end: label({ description: "Wins the game, with an ending of this name." }),
});

export type Deeds = Type.Static<Type.TObject<typeof deedFields>>;
export type Deed = keyof Deeds;

/** The keys of a step that hold further steps. */
export const BRANCHES = {
  then: "The steps to play if the test holds.",
  else: "The steps to play if it does not.",
  won: "What follows a win.",
  caught: "What follows a catch. By default, `won`.",
  lost: "What follows a defeat, which then costs nothing: the party is healed whatever the result. With none, a defeat ends the scene.",
  fled: "What follows fleeing. With none, fleeing ends the scene.",
  failed:
    "What follows a `take`, `trade` or `teach` that the player cannot or will not do. The scene then ends.",
};
export type Branch = keyof typeof BRANCHES;

/** The keys that mean something only beside one of these deeds. */
export const KEYS_BESIDE: Readonly<Record<string, readonly Deed[]>> = {
  answers: ["ask"],
  by: ["say", "ask"],
  won: ["battle"],
  caught: ["battle"],
  lost: ["battle"],
  fled: ["battle"],
  failed: ["take", "trade", "teach"],
};

const STEP_KEYS: StepKeys = {
  deeds: [...Object.keys(deedFields), "then"],
  beside: { ...KEYS_BESIDE, then: ["if"], else: ["if"] },
  kinds: {
    Say: ["say"],
    Ask: ["ask", "answers"],
    If: ["if", "then"],
    Tell: ["tell"],
    "Set a flag": ["set"],
    "Clear a flag": ["clear"],
    "Add to a counter": ["add"],
    "Give an item": ["give.item"],
    "Give money": ["give.money"],
    "Give a creature": ["give.species", "give.level"],
    "Take an item": ["take.item"],
    "Take money": ["take.money"],
    "Take a creature": ["take.species"],
    Trade: ["trade"],
    "Teach a move": ["teach"],
    Heal: ["heal"],
    "Open a shop": ["shop"],
    "Battle a trainer": ["battle.trainer"],
    "Battle a wild creature": ["battle.species", "battle.level"],
    "Go to a place": ["go"],
    "Play a shared scene": ["play"],
    "Begin a chapter": ["chapter"],
    "Stop the scene": ["stop"],
    "End the game": ["end"],
  },
};

export interface Answer {
  answer: string;
  if?: Test[];
  then?: Step[];
}

export interface Step extends Deeds, Partial<Record<Branch, Step[]>> {
  if?: Test[];
  by?: string;
  answers?: Answer[];
}

function stepFields(self: Recursive<Step>): Type.TProperties {
  const steps = (description: string): Type.TSchema => listOf(self, description, SCENE_STEPS);
  const answer = shape(
    {
      answer: told("What the player can say.", { minLength: 1, maxLength: 120, examples: ["Yes", "No"] }),
      ...optional({ if: onlyIf("It is offered only while this holds."), then: steps("What follows it.") }),
    },
    { "x-short": "answer" },
  );
  return {
    ...optional({ if: onlyIf("The step is played only if this holds.") }),
    ...deedFields,
    ...optional({
      by: label({ description: "Who speaks, for `say` and `ask`." }),
      answers: Type.Array(answer, {
        minItems: 1,
        maxItems: MOST_ANSWERS,
        "x-pairs": { key: "answer", value: "then" },
        description: "The answers to `ask`, each with the steps that follow it.",
      }),
      ...Object.fromEntries(Object.entries(BRANCHES).map(([key, meaning]) => [key, steps(meaning)])),
    }),
  };
}

const step = recursiveShape<Step>("step", stepFields, {
  "x-short": "say",
  "x-step": STEP_KEYS,
  "x-instead": {
    choices:
      'Write "ask", and under "answers" the steps for each, as in answers: {Yes: [{set: agreed}], No: []}.',
    unset: 'Write "clear".',
    fight: 'Write "battle".',
    call: 'Write "play".',
    goto: 'Scenes have no loops. To play a shared scene write "play", and to go to a place, "go".',
  },
});

export function scene(description: string): Type.TArray<Recursive<Step>> {
  return Type.Array(step, { maxItems: SCENE_STEPS, description, "x-lapses": true });
}
