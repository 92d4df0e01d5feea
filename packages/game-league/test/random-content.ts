/** Content made from the schema alone, so that whatever joins the vocabulary is tried too. */
import { diceFor } from "@turnlog/core";
import { perStat } from "@turnlog/formulas";
import { choicesOf } from "../../battle/src/engine/choices.ts";
import { decideChoices, startBattle } from "../../battle/src/engine/decide.ts";
import { lineupOf } from "../../battle/src/teams/member.ts";
import { contentSchema } from "../../campaign/src/content/content.ts";

// Tables are small, so that effects often meet.
const SIZES = { types: 3, flags: 2, moves: 6, conditions: 6, abilities: 3, items: 3, species: 3 };
const FIGURES = ["0", "1", "2", "3", "1/16", "1/2", "1.5", "50%", "2-5", "99", "99999", "1/99999"];
const TEXTS = ["", "{target} meets {foe}.", "{user} uses {move}!"];
/** How often these keys are there, in percent. An object has about two of its other optional keys. */
const LIKELIHOOD = {
  hooks: 85,
  effects: 85,
  power: 50,
  traits: 40,
  if: 20,
  unless: 15,
  sprite: 0,
  description: 0,
};

const isFile = ({ pattern }) => pattern !== undefined && !FIGURES.some((text) => text.match(pattern));

export function randomContent(random) {
  const idsIn = (table) => Array.from({ length: SIZES[table] ?? 2 }, (_, index) => `${table}-${index}`);
  const some = (least, most, make) => Array.from({ length: random.int(least, most) }, make);

  function value(schema) {
    if (schema["x-table"]) throw new Error("Only the root has tables.");
    if (schema["x-refers-to"]) return random.pick(idsIn(schema["x-refers-to"]));
    if (schema.enum) return random.pick(schema.enum);
    if (schema["x-shared"] === "step" || schema["x-shared"] === "story-test") return nested(schema);
    if (schema.properties) return shape(schema);
    switch (schema.type) {
      case "boolean":
        return random.chance(4, 5);
      case "integer":
      case "number":
        return number(schema);
      case "string":
        return random.pick(
          schema.pattern
            ? FIGURES.filter((text) => text.match(schema.pattern))
            : TEXTS.slice(schema.minLength),
        );
      case "array": {
        const { minItems = 0, maxItems } = schema;
        const items = some(random.chance(1, 10) ? minItems : Math.max(1, minItems), 4, () =>
          value(schema.items),
        );
        return (minItems > 1 ? items : [...new Set(items)]).slice(0, maxItems);
      }
      case "object":
        return Object.fromEntries(
          some(0, 2, () => [value(schema.propertyNames), value(schema.patternProperties["^.*$"])]),
        );
      default:
        throw new Error(`No value can be made for ${JSON.stringify(schema)}.`);
    }
  }

  let depth = 0;
  function nested(schema) {
    const made = ++depth > 2 ? {} : shape(schema);
    depth--;
    return made;
  }

  function number({ minimum, maximum }) {
    if (random.chance(1, 12)) return random.pick([minimum, maximum]);
    return random.int(Math.ceil(Math.max(minimum, -3)), Math.min(maximum, random.pick([3, 100, 100])));
  }

  function shape({ properties, required = [], "x-variants": variants, allOf = [] }) {
    const made = Object.fromEntries(required.map((key) => [key, value(properties[key])]));
    for (const rule of allOf.filter((each) =>
      each.if.properties[variants.tag].enum.includes(made[variants.tag]),
    ))
      for (const key of rule.then.required ?? []) made[key] = value(properties[key]);
    const optional = Object.keys(properties).filter(
      (key) => !required.includes(key) && (variants?.owners[key]?.includes(made[variants.tag]) ?? true),
    );
    for (const key of optional) {
      const usual = variants?.owners[key] ? 40 : Math.min(50, Math.ceil(200 / optional.length));
      if (random.chance(LIKELIHOOD[key] ?? usual, 100) && !isFile(properties[key]))
        made[key] = value(properties[key]);
    }
    return made;
  }

  const parts = Object.entries(contentSchema.properties).map(([key, schema]) => [
    key,
    schema["x-table"] ? idsIn(key).map((id) => ({ ...shape(schema.items), id, name: id })) : value(schema),
  ]);
  return Object.fromEntries(parts);
}

export function randomBuild(content, random, name = "Someone") {
  const idIn = (table) => random.pick(content[table]).id;
  return {
    name,
    species: idIn("species"),
    level: random.pick([1, 50, 50, 100]),
    gender: random.pick(["male", "female", null]),
    nature: random.pick(["serious", "adamant", "timid"]),
    ivs: perStat(random.int(0, 31)),
    evs: perStat(random.int(0, 85)),
    friendship: random.int(0, 255),
    ability: idIn("abilities"),
    item: random.chance(4, 5) ? idIn("items") : null,
    moves: [...new Set([1, 2, 3, 4].map(() => idIn("moves")))],
  };
}

export const SEATS = ["player", "opponent"];

const BOTH = ["mega", "terastallize"];
const FORMATS = [
  undefined,
  { id: "doubles", actives: 2 },
  { id: "preview", actives: 1, picks: 6, gimmicks: BOTH },
  { id: "bring-four", actives: 2, picks: 4, gimmicks: BOTH },
];
export const formatFor = (seed) => FORMATS[seed % FORMATS.length];

/** Each step of a battle of random teams and choices, with the battle before it. Seats sometimes choose one at a time. */
export function* randomBattle(rules, seed, mostSteps, format = undefined) {
  const random = diceFor(`battle ${seed}`).rules(0);
  const lineup = (seat) => {
    const team = Array.from({ length: random.int(1, 6) }, () => randomBuild(rules.content, random));
    return lineupOf(seat, team, rules);
  };
  let step = startBattle({ player: lineup("player"), opponent: lineup("opponent"), format }, rules, random);
  yield step;
  for (let count = 0; count < mostSteps && step.battle.result === null; count++) {
    const before = step.battle;
    const asked = SEATS.filter((seat) => choicesOf(before, seat, rules).length > 0);
    if (asked.length === 0) throw new Error("The battle is not over, and nobody can choose.");
    const choosing = random.chance(1, 4) ? [random.pick(asked)] : asked;
    const chosen = Object.fromEntries(
      choosing.map((seat) => [seat, random.pick(choicesOf(before, seat, rules))]),
    );
    step = decideChoices(before, chosen, rules, random);
    yield { ...step, before };
  }
}
