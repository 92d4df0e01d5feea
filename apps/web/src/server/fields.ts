import { isObject, type JsonObject, listWords } from "@turnlog/core";
import type { Context } from "hono";
import { Rejection } from "./rejection.ts";

/** A request's JSON body or query, read field by field into trusted values. */
export class Fields {
  readonly #values: JsonObject;

  constructor(values: JsonObject) {
    this.#values = values;
  }

  static async ofBody(context: Context): Promise<Fields> {
    const body: unknown = await context.req.json().catch((error: unknown) => {
      if (!(error instanceof SyntaxError)) throw error;
    });
    if (!isObject(body)) throw new Rejection(400, "The request's body must be a JSON object.");
    return new Fields(body);
  }

  static ofQuery(context: Context): Fields {
    return new Fields(context.req.query());
  }

  unchecked(name: string): unknown {
    return this.#values[name];
  }

  text(name: string): string {
    const value = this.#values[name];
    if (typeof value !== "string") throw wrong(name, "text");
    return value;
  }

  optionalText(name: string): string | undefined {
    return this.#values[name] === undefined ? undefined : this.text(name);
  }

  oneOf<Word extends string>(name: string, words: readonly Word[]): Word {
    const word = words.find((each) => each === this.#values[name]);
    if (word === undefined) throw wrong(name, listWords(words, "or"));
    return word;
  }

  whole(name: string): number {
    const given = this.#values[name];
    const value = typeof given === "string" && /^\d+$/.test(given) ? Number(given) : given;
    if (!isWhole(value)) throw wrong(name, "a whole number");
    return value;
  }

  wholes(name: string): number[] {
    const value = this.#values[name];
    if (!Array.isArray(value) || !value.every(isWhole)) throw wrong(name, "a list of whole numbers");
    return value;
  }
}

function isWhole(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function wrong(name: string, expected: string): Rejection {
  return new Rejection(400, `"${name}" must be ${expected}.`);
}
