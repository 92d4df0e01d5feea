import { variantConflict, variantName } from "../content/variants.ts";
import type { ContentSchema } from "../content/vocabulary.ts";
import { isObject } from "../values/json.ts";
import {
  formatPath,
  isOfOtherVariant,
  type Path,
  type SchemaProblem,
  schemaProblems,
} from "../values/schema-problems.ts";
import type { ContentProblem } from "./game.ts";
import type { Plugin } from "./plugin.ts";

/** A log can hold millions of dangling references, and listing them all would exhaust the memory. */
const MOST_REPORTED = 100;

/** A use of an id that its table does not define. */
export interface DanglingReference {
  readonly path: Path;
  readonly id: string;
  /** The id is the last key of the path, and not the value under it. */
  readonly isKey: boolean;
  readonly table: string;
  /** The word for one entry of the table, such as "move". */
  readonly noun: string;
  readonly known: ReadonlySet<string>;
}

/** The errors in content that arrives already merged, as in a log. Each stage relies on the one before. */
export function contentErrors(game: Plugin, content: unknown): ContentProblem[] {
  const malformed = schemaProblems(game.validators.content, content).map((problem) => {
    const predicate = predicateOf(problem, game.schemas.content, content);
    return contentError(problem.path, `${formatPath(problem.path) || "the content"} ${predicate}`);
  });
  if (malformed.length > 0) return malformed;
  const broken = [
    ...repeatedIds(game.schemas.content, content),
    ...danglingReferences(game.schemas.content, content, MOST_REPORTED).map(({ path, id, noun }) =>
      contentError(path, `${formatPath(path)} names the unknown ${noun} "${id}"`),
    ),
  ];
  if (broken.length > 0) return broken;
  return game.checkPlayable?.(content) ?? [];
}

/** The validator's words, and what only the schema can add to them. */
function predicateOf(problem: SchemaProblem, root: ContentSchema, content: unknown): string {
  const { path, message, error } = problem;
  const outer = path.slice(0, -1);
  const key = String(path.at(-1));
  const holder = schemaAt(root, outer) ?? {};
  const variants = holder["x-variants"];
  const tag = variants && valueAt(content, [...outer, variants.tag]);
  if (isOfOtherVariant(problem)) return variantConflict(holder, tag, key);
  if (error.keyword === "required" && variants && !holder.required?.includes(key)) {
    return `${message}, and ${variantName(holder, tag)} needs it`;
  }
  const isPattern = error.keyword === "pattern" && error.propertyName === undefined;
  const expected = isPattern && schemaAt(root, path)?.["x-expected"];
  return expected ? `must be ${expected}` : message;
}

function schemaAt(root: ContentSchema, path: Path): ContentSchema | undefined {
  return path.reduce<ContentSchema | undefined>(
    (schema, step) => (typeof step === "number" ? schema?.items : schema && memberSchema(schema, step)),
    root,
  );
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => Reflect.get(Object(value), step), root);
}

export function contentError(path: Path, message: string): ContentProblem {
  return { severity: "error", path, message };
}

export function contentWarning(path: Path, message: string): ContentProblem {
  return { severity: "warning", path, message };
}

/** Tolerates malformed content, so that a pack's every problem can be reported in one run. */
export function danglingReferences(
  root: ContentSchema,
  content: unknown,
  most = Number.POSITIVE_INFINITY,
): DanglingReference[] {
  const tables = new Map(
    tablesOf(root, content).map(({ key, noun, ids }) => [key, { table: key, noun, known: new Set(ids) }]),
  );
  const dangling: DanglingReference[] = [];
  const path: (string | number)[] = [];
  const visit = (
    schema: ContentSchema | undefined,
    value: unknown,
    step: string | number,
    isKey = false,
  ): void => {
    if (schema === undefined || dangling.length === most) return;
    path.push(step);
    if (typeof value === "string") {
      const target = tables.get(schema["x-refers-to"] ?? "");
      if (target && !target.known.has(value)) dangling.push({ path: [...path], id: value, isKey, ...target });
    } else {
      visitChildren(schema, value);
    }
    path.pop();
  };
  const visitChildren = (schema: ContentSchema, value: unknown): void => {
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) visit(schema.items, value[index], index);
    } else if (isObject(value)) {
      for (const key of Object.keys(value)) {
        visit(schema.propertyNames, key, key, true);
        visit(memberSchema(schema, key), value[key], key);
      }
    }
  };
  visitChildren(root, content);
  return dangling;
}

/** The schema of the value under `key` in a shape or a map, if that key belongs there. */
export function memberSchema(schema: ContentSchema, key: string): ContentSchema | undefined {
  if (schema.properties) return Object.hasOwn(schema.properties, key) ? schema.properties[key] : undefined;
  return schema.patternProperties?.["^.*$"];
}

function repeatedIds(root: ContentSchema, content: unknown): ContentProblem[] {
  return tablesOf(root, content).flatMap(({ key, noun, ids }) => {
    const seen = new Set<string>();
    return ids.flatMap((id, index) => {
      const repeated = seen.has(id);
      seen.add(id);
      return repeated ? [contentError([key, index], `the ${noun} "${id}" is defined twice`)] : [];
    });
  });
}

function tablesOf(root: ContentSchema, content: unknown): { key: string; noun: string; ids: string[] }[] {
  return Object.entries(root.properties ?? {}).flatMap(([key, { "x-table": noun }]) => {
    if (noun === undefined) return [];
    const entries = isObject(content) && Array.isArray(content[key]) ? content[key] : [];
    return [{ key, noun, ids: entries.map((each: unknown) => (isObject(each) ? String(each.id) : "")) }];
  });
}
