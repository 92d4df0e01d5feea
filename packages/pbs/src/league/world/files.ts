/** A world as YAML that its author can go on with: a file for each place, with all who are there. */
import { BRANCHES } from "@turnlog/campaign";
import { type ContentSchema, type Entry, memberSchema } from "@turnlog/core";
import { league } from "@turnlog/game-league";
import { asWritten } from "@turnlog/packs";
import { Document, isCollection, isMap, isScalar, isSeq, visit } from "yaml";
import { stemOf } from "../../pokemon/ids.ts";
import { everyStep } from "../events/steps.ts";
import type { World } from "./world.ts";

const CONTENT: ContentSchema = league.schemas.content;
const SCENES = new Set([
  ...Object.keys(BRANCHES),
  "scene",
  "steps",
  "on_arriving",
  "on_challenge",
  "on_beaten",
  "on_start",
]);
/** Lists in a test, which need no brackets round one item. */
const TESTS = new Set(["if", "not", "flag", "counter", "has", "beaten", "party"]);
const ROWS = new Set(["team", "wild", "stock"]);

export function worldFilesOf(world: World): Map<string, string> {
  const scenesLeft = new Map(world.scenes.map((scene) => [scene.id, scene]));
  const files = world.places.map((place, index) => {
    const trainers = world.trainers.filter(({ id }) => id === place.gym || place.trainers?.includes(id));
    const people = world.people.filter(({ at }) => at === place.id);
    const lists = [
      ...[index === 0 ? world.onStart : [], place.on_arriving ?? [], ...people.map(({ scene }) => scene)],
      ...trainers.flatMap(({ on_challenge = [], on_beaten = [] }) => [on_challenge, on_beaten]),
    ];
    const scenes: World["scenes"] = [];
    for (const steps of lists) {
      for (const { play = "" } of everyStep(steps)) {
        const scene = scenesLeft.get(play);
        if (scene && scenesLeft.delete(play) && scenes.push(scene)) lists.push(scene.steps);
      }
    }
    const tables = Object.entries({ places: [place], trainers, people, scenes }).filter(
      ([, entries]) => entries.length > 0,
    );
    const { file, name } = world.maps.get(place.id) ?? {};
    const text = tables.map(([key, entries]) => yamlOf(key, tableOf(key, entries))).join("\n");
    return [
      `places/${String(index + 1).padStart(3, "0")}-${place.id}.yaml`,
      `# From ${file}, ${name}\n${text}`,
    ] as const;
  });
  return new Map(files);
}

/** The key `campaign` of pack.yaml, whose `on_start` is laid out as any other scene is. */
export function campaignYaml(fields: Readonly<Record<string, unknown>>): string {
  return yamlOf("campaign", shortened(asWritten(fields, memberSchema(CONTENT, "campaign") ?? {})));
}

/** An entry goes under its name where that gives its id. */
function tableOf(key: string, entries: readonly Entry[]): Map<string, unknown> {
  const schema = memberSchema(CONTENT, key)?.items ?? {};
  return new Map(
    entries.map(({ id, name, ...fields }) => {
      const isNamedById = stemOf(name) === id && /^[\p{L}\d ]+$/u.test(name) && !/ {2}/.test(name);
      return [
        isNamedById ? name : id,
        shortened(asWritten(isNamedById || name === id ? fields : { name, ...fields }, schema)),
      ];
    }),
  );
}

function shortened(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => shortened(item, key === "answers" ? "" : `${key}[]`));
    if (key === "answers") return answersOf(items);
    return TESTS.has(key) && items.length === 1 ? items[0] : items;
  }
  if (!(value instanceof Map)) return key === "level" && /^\d+$/.test(String(value)) ? Number(value) : value;
  const members = new Map(
    [...value]
      .filter(([name, each]) => !(name === "count" && each === 1))
      .map(([name, each]) => [name, shortened(each, name)]),
  );
  const [[only, alone] = []] = members;
  const isShort =
    (only === "flag" && /^(if|not)\[\]$/.test(key)) || (only === "item" && /^(has|finds)\[\]$/.test(key));
  return members.size === 1 && isShort && typeof alone === "string" ? alone : members;
}

/** A map from each answer to its steps, unless two read alike. */
function answersOf(answers: readonly unknown[]): unknown {
  const pairs = new Map(
    answers.map((each) => (each instanceof Map ? [each.get("answer"), each.get("then") ?? []] : [each, []])),
  );
  return pairs.size === answers.length && !pairs.has("<<") ? pairs : answers;
}

/** Steps have a line each, and whatever holds no steps goes on one line. */
function yamlOf(key: string, value: unknown): string {
  const document = new Document(new Map([[key, value]]), { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key: name, value: inner }, path) {
      const word = isScalar(name) ? String(name.value) : "";
      const owner = path.at(-2);
      const isAnswer =
        isMap(path.at(-1)) &&
        owner !== undefined &&
        "key" in owner &&
        isScalar(owner.key) &&
        owner.key.value === "answers";
      const isEntry = path.length <= (key === "campaign" ? 2 : 4);
      if (
        !isCollection(inner) ||
        isEntry ||
        isAnswer ||
        SCENES.has(word) ||
        word === "answers" ||
        word === "partner"
      )
        return undefined;
      for (const each of ROWS.has(word) && isSeq(inner) ? inner.items : [inner])
        if (isCollection(each)) each.flow = true;
      return visit.SKIP;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
