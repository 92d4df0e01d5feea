/** docs/league-reference.md, made from League's content schema and its glossaries. */

import {
  actionFields,
  amountFields,
  creatureTests,
  framingFields,
  ITEM_KINDS,
  modifierFields,
  momentTests,
  moveTests,
  TRIGGERS,
  type TriggerRule,
  test,
  timingFields,
} from "../../packages/battle-content/src/index.ts";
import type { Glossary } from "../../packages/battle-content/src/schema-parts.ts";
import * as words from "../../packages/battle-content/src/words.ts";
import { contentSchema } from "../../packages/campaign/src/content/content.ts";
import { assetKindOf, type ContentSchema, listWords } from "../../packages/core/src/index.ts";

export const PAGE: URL = new URL("../../docs/league-reference.md", import.meta.url);

type Fields = Readonly<Record<string, ContentSchema>>;

/** The sections that list words. A key whose value is one of them links there. */
const GLOSSARIES: Readonly<Record<string, { lead: string; glossary: Glossary }>> = {
  Measures: { lead: "What an amount or a bound can measure.", glossary: words.MEASURES },
  Traits: { lead: "Each is said of the holder, or of the entry itself.", glossary: words.TRAITS },
  Ignorables: { lead: "What a move can leave out of account.", glossary: words.IGNORABLE },
  "Kinds of condition": { lead: "Where a condition is.", glossary: words.CONDITION_KINDS },
  "Kinds of item": { lead: "What an item does from the bag.", glossary: ITEM_KINDS },
  Categories: { lead: "What kind of move it is.", glossary: words.CATEGORIES },
  Targets: { lead: "What a move is aimed at.", glossary: words.TARGETS },
  Reaches: { lead: "Whom a move is for, with two a side.", glossary: words.REACHES },
  Watched: { lead: "Whose trigger a hook can wait for.", glossary: words.WATCHED },
  Others: { lead: "Who can count as the foe in an effect.", glossary: words.OTHERS },
  States: { lead: 'Each follows "it is".', glossary: words.STATES },
  Relations: { lead: 'Each follows "the move is".', glossary: words.RELATIONS },
  Copies: { lead: "What a creature can take from the other.", glossary: words.COPIED },
  "Type sources": { lead: "Where a creature can take a type from.", glossary: words.TYPE_SOURCES },
  Sources: { lead: "What damage, healing or a change can come from.", glossary: words.SOURCE_KINDS },
  Stats: { lead: "What has stages, from -6 to 6.", glossary: words.STAGED_STATS },
};

/** The shapes that stand in many places, and so have sections of their own. */
const SHARED: Readonly<Record<string, string>> = {
  amount: link("amount", "Amounts"),
  actions: link("actions", "Actions"),
  effect: link("effect", "Effects"),
  hook: link("hook", "Hooks"),
  test: link("tests", "Tests"),
  "creature-test": link("tests of a creature", "Tests of a creature"),
  step: link("step", "Steps"),
  "story-test": link("test of the story", "Tests of the story"),
};

export function referencePage(): string {
  const root: Fields = contentSchema.properties;
  const tables = Object.entries(root).filter(([, schema]) => schema["x-table"]);
  const settings = Object.entries(root).filter(([, schema]) => !schema["x-table"]);
  const { user, foe, ally, watched, any_foe, any_other } = test.properties;
  const step = root.campaign?.properties?.on_start?.items ?? {};
  const blocks = [
    "<!-- Made by `npm run docs:league`. Change the schema, not this page. -->",
    "# League reference",
    "Every key and word of a League pack. [League packs](packs-league.md) explains how they fit together.",
    [
      ...tables.map(([key]) => key),
      "Steps",
      "Tests of the story",
      "Effects",
      "Hooks",
      "Triggers",
      "Tests",
      "Actions",
      "Modifiers",
      "Amounts",
      ...Object.keys(GLOSSARIES),
    ]
      .map((title) => link(title, title))
      .join(" · "),
    "A list of one needs no brackets. A ratio is written as `2`, `1.5`, `1/16` or `50%`, and a range as `3` or `2-5`. Beside its tables, a pack has:",
    keyTable(Object.fromEntries(settings)),
    ...tables.flatMap(([key, { description, items = {} }]) => {
      const { id: _, ...fields } = items.properties ?? {};
      return [`## ${key}`, description, keyTable(fields, items)];
    }),
    "## Steps",
    "A scene is a list of these. Each does one thing, and text alone is short for `say`. [Stories](stories.md) has examples.",
    keyTable(step.properties ?? {}),
    "## Tests of the story",
    "All the keys of a test must hold, and of a list of tests, any one. A name alone is short for `flag`.",
    keyTable(step.properties?.if?.items?.properties ?? {}),
    "## Effects",
    `An effect has any ${SHARED.actions}, which happen to its subject, and these keys.`,
    keyTable(framingFields),
    "## Hooks",
    `A hook has the keys of an effect, the ${link("modifiers", "Modifiers")} that its trigger allows, and these.`,
    keyTable(timingFields),
    "## Triggers",
    '"It" is the holder of the hook, or the user of the move that has it.',
    table(
      ["`when`", "Comes when", "With `block`, it", "Other modifiers"],
      Object.entries(TRIGGERS).map(triggerRow),
    ),
    "## Tests",
    "These go under `if` and `unless`.",
    "### Tests of a creature",
    '"It" is the subject, and "the other" is the subject\'s foe.',
    keyTable({ ...creatureTests, user, foe, ally, watched, any_foe, any_other }),
    "### Tests of the move",
    "The move is the one being used or chosen, by either side. With none, there is nothing for these to find.",
    keyTable(moveTests),
    "### Tests of the moment",
    keyTable(momentTests),
    "## Actions",
    '"It" is the subject. The actions of one effect happen in this order, however they are written.',
    keyTable(actionFields),
    "## Modifiers",
    keyTable(modifierFields),
    "## Amounts",
    "A ratio alone is short for `{ times: RATIO }`.",
    keyTable(amountFields),
    ...Object.entries(GLOSSARIES).flatMap(([title, { lead, glossary }]) => [
      `## ${title}`,
      lead,
      table(
        ["Word", "Meaning"],
        Object.entries(glossary).map(([word, meaning]) => [code(word), meaning]),
      ),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function triggerRow([when, rule]: [string, TriggerRule]): string[] {
  const { moment, note, blocks = "", multiplies = [], sets = [], allows = [], ofCondition } = rule;
  const modifiers = [
    ...multiplies.map((key) => `multiply.${key}`),
    ...sets.map((key) => `set.${key}`),
    ...allows,
  ];
  const comes = [`${moment}.`, note, ofCondition && "Only for a condition."];
  return [code(when), comes.filter(Boolean).join(" "), blocks, modifiers.map(code).join(", ")];
}

function keyTable(fields: Fields, holder: ContentSchema = {}): string {
  return table(["Key", "Value", "Meaning"], keyRows(fields, holder, ""));
}

/** The keys inside a key follow it, as `stages.attack`. */
function keyRows(fields: Fields, holder: ContentSchema, prefix: string): string[][] {
  return Object.entries(fields).flatMap(([key, schema]) => {
    const inner = schema.items ?? schema;
    const owners = holder["x-variants"]?.owners[key];
    const meaning = [
      holder.required?.includes(key) && schema.default === undefined && key !== "name" && "Required.",
      schema.description,
      typeof schema.default !== "object" &&
        schema.default !== undefined &&
        `By default, ${code(schema.default)}.`,
      owners && `Only for ${listWords(owners.map(code), "and")}.`,
    ];
    const row = [code(prefix + key), valueText(schema), meaning.filter(Boolean).join(" ")];
    const isPartnersTeam = prefix !== "" && inner["x-shared"] === "team-member";
    const hasSection = isPartnersTeam || Object.hasOwn(SHARED, inner["x-shared"] ?? "");
    return [
      row,
      ...(hasSection || isPerStat(inner) ? [] : keyRows(inner.properties ?? {}, inner, `${prefix}${key}.`)),
    ];
  });
}

function valueText(schema: ContentSchema): string {
  const { items, propertyNames, patternProperties, minimum, maximum, "x-short": short } = schema;
  const shared = SHARED[schema["x-shared"] ?? ""];
  if (shared) return shared;
  if (items) return `list: ${valueText(items)}`;
  if (propertyNames)
    return `map: ${valueText(propertyNames)} to ${valueText(patternProperties?.["^.*$"] ?? {})}`;
  if (isPerStat(schema)) {
    const keys = Object.keys(schema.properties ?? {}).map(code);
    return `${valueText(schema.properties?.speed ?? {})} for ${listWords(keys, schema.required?.length ? "and" : "or")}`;
  }
  if (schema.properties) return short ? `the keys below, or ${code(short)} alone` : "the keys below";
  if (schema.enum) return wordsText(schema.enum);
  if (schema["x-refers-to"]) return `id in ${link(schema["x-refers-to"], schema["x-refers-to"])}`;
  if (assetKindOf(schema)) return "path";
  if (schema.pattern && schema.examples) return schema.examples.includes("2-5") ? "range" : "ratio";
  if (minimum !== undefined) return `${minimum} to ${maximum}`;
  return schema.type === "boolean" ? "`true` or `false`" : schema.pattern ? "number" : "text";
}

function isPerStat({ properties }: ContentSchema): boolean {
  return properties?.special_attack !== undefined;
}

function wordsText(allowed: readonly unknown[]): string {
  const sections = { ...GLOSSARIES, Triggers: { glossary: TRIGGERS } };
  const [title] =
    Object.entries(sections).find(([, { glossary }]) => String(Object.keys(glossary)) === String(allowed)) ??
    [];
  return title ? `one of the ${link(title.toLowerCase(), title)}` : listWords(allowed.map(code), "or");
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

function link(text: string, heading: string): string {
  return `[${text}](#${heading.toLowerCase().replaceAll(" ", "-")})`;
}

function code(text: unknown): string {
  return `\`${text}\``;
}
