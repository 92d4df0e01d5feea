/**
 * A game's own checks need sound content, but an author should hear of everything in one run. So each faulty
 * value is replaced by a stand-in, once as low and once as high as it may be, and a problem is reported only
 * if it shows both times: it is then there whatever the author meant to write.
 */
import {
  type ContentProblem,
  type ContentSchema,
  isObject,
  isOfOtherVariant,
  memberSchema,
  type Path,
  type Plugin,
  type SchemaProblem,
} from "@turnlog/core";
import type { Faults } from "./faults.ts";

interface Fault {
  readonly path: Path;
  /** The last key of the path is wrong, not the value under it. */
  readonly isKey: boolean;
}

export function faultOf(problem: SchemaProblem): Fault {
  return { path: problem.path, isKey: problem.error.propertyName !== undefined || isOfOtherVariant(problem) };
}

export function crossCheck(
  game: Plugin,
  content: unknown,
  faults: readonly Fault[],
  finder: Faults,
): ContentProblem[] {
  if (faults.length === 0) return game.checkContent(content);
  const problemsIfMended = (isHigh: boolean): ContentProblem[] => {
    const mender = new Mender(game.schemas.content, content, isHigh);
    // A stand-in for a tag may be a variant that has other keys.
    const further = finder.malformedIn(mender.mend(faults)).map(faultOf);
    const mended = mender.mend(further);
    const isValid = further.length === 0 || finder.malformedIn(mended).length === 0;
    return isValid && finder.danglingIn(mended).length === 0 ? game.checkContent(mended) : [];
  };
  const isInDoubt = doubtsFrom(faults, game.schemas.content);
  const low = problemsIfMended(false).filter((problem) => !isInDoubt(problem));
  if (low.length === 0) return [];
  const identityOf = ({ path, message }: ContentProblem): string => JSON.stringify([path, message]);
  const certain = new Set(problemsIfMended(true).map(identityOf));
  return low.filter((problem) => certain.has(identityOf(problem)));
}

/** Two stand-ins cannot speak for every value, so nothing is said of a faulty value or what holds it. */
function doubtsFrom(faults: readonly Fault[], schema: ContentSchema): (problem: ContentProblem) => boolean {
  const stepsTo = (path: Path): string[] => path.map((_, depth) => JSON.stringify(path.slice(0, depth + 1)));
  const faulty = new Set(faults.map(({ path }) => JSON.stringify(path)));
  const holders = new Set(faults.flatMap(({ path }) => stepsTo(path)));
  return ({ path }) => {
    const isTable = path.length === 1 && memberSchema(schema, String(path[0]))?.["x-table"] !== undefined;
    return stepsTo(path).some((step) => faulty.has(step)) || (!isTable && holders.has(JSON.stringify(path)));
  };
}

class Mender {
  readonly #schema: ContentSchema;
  #content: unknown;
  readonly #isHigh: boolean;
  readonly #copies = new Set<unknown>();

  constructor(schema: ContentSchema, content: unknown, isHigh: boolean) {
    this.#schema = schema;
    this.#content = content;
    this.#isHigh = isHigh;
  }

  mend(faults: readonly Fault[]): unknown {
    // What an earlier call gave has been checked, and must stay as it was then.
    this.#copies.clear();
    this.#content = this.#own(this.#content);
    // Keys go last, or a fault in the value under one would bring it back.
    for (const { path, isKey } of faults.toSorted((a, b) => Number(a.isKey) - Number(b.isKey))) {
      let [schema, holder, value]: [ContentSchema | undefined, unknown, unknown] = [
        this.#schema,
        null,
        this.#content,
      ];
      let list:
        | { readonly holder: unknown; readonly step: string | number; readonly schema: ContentSchema }
        | undefined;
      for (const step of path) {
        schema = typeof step === "number" ? schema?.items : schema && memberSchema(schema, step);
        [holder, value] = [value, this.#ownMember(value, step)];
        if (schema?.uniqueItems) list = { holder, step, schema };
      }
      const step = path.at(-1) ?? "";
      // A stand-in might repeat another item, so a list without repeats is replaced whole.
      if (list) Reflect.set(Object(list.holder), list.step, this.#standIn(list.schema));
      else if (isKey || schema === undefined) Reflect.deleteProperty(Object(holder), step);
      else Reflect.set(Object(holder), step, this.#standIn(schema));
    }
    return this.#content;
  }

  /** Only what lies on the way to a fault is copied, and the rest is shared with the content. */
  #own(value: unknown): unknown {
    if (typeof value !== "object" || value === null || this.#copies.has(value)) return value;
    const copy = Array.isArray(value) ? [...value] : { ...value };
    this.#copies.add(copy);
    return copy;
  }

  #ownMember(holder: unknown, step: string | number): unknown {
    if (!Object.hasOwn(Object(holder), step)) return undefined;
    const member = this.#own(Reflect.get(Object(holder), step));
    Reflect.set(Object(holder), step, member);
    return member;
  }

  #standIn(schema: ContentSchema): unknown {
    const table = schema["x-refers-to"];
    if (table) return this.#idIn(table);
    if (schema.enum) return schema.enum.at(this.#isHigh ? -1 : 0);
    if (schema.examples) return schema.examples.at(this.#isHigh ? -1 : 0);
    switch (schema.type) {
      case "boolean":
        return this.#isHigh;
      case "integer":
      case "number":
        return (this.#isHigh ? schema.maximum : schema.minimum) ?? Number(this.#isHigh);
      case "array":
        return Array.from({ length: Math.max(schema.minItems ?? 0, Number(this.#isHigh)) }, () =>
          this.#standIn(schema.items ?? {}),
        );
      case "object":
        return Object.fromEntries(
          (schema.required ?? []).map((key) => [key, this.#standIn(memberSchema(schema, key) ?? {})]),
        );
      default:
        return schema.default ?? (this.#isHigh ? "high" : "low");
    }
  }

  /** An empty table gets a stand-in entry to refer to. */
  #idIn(table: string): unknown {
    const shared: unknown = Reflect.get(Object(this.#content), table);
    const entries =
      Array.isArray(shared) && shared.length === 0 ? this.#ownMember(this.#content, table) : shared;
    if (!Array.isArray(entries)) return undefined;
    if (entries.length === 0) {
      const entry = { id: this.#standIn({}) };
      entries.push(entry);
      Object.assign(entry, this.#standIn(memberSchema(this.#schema, table)?.items ?? {}));
    }
    const entry: unknown = entries.at(this.#isHigh ? -1 : 0);
    return isObject(entry) ? entry.id : undefined;
  }
}
