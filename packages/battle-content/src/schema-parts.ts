/** What the schemas of League's packs are put together from. */
import { shape } from "@turnlog/core";
import * as Type from "typebox";

export type Glossary<Word extends string = string> = Readonly<Record<Word, string>>;

export function wordsOf<Word extends string>(glossary: Readonly<Record<Word, unknown>>): Word[] {
  return Object.keys(glossary).filter((word): word is Word => Object.hasOwn(glossary, word));
}

export function mapWords<Word extends string, Value>(
  glossary: Glossary<Word>,
  made: (meaning: string) => Value,
): Record<Word, Value> {
  const values: Record<string, Value> = Object.fromEntries(
    wordsOf(glossary).map((word) => [word, made(glossary[word])]),
  );
  return values;
}

export function oneOf<Word extends string>(
  glossary: Readonly<Record<Word, unknown>>,
  description?: string,
): Type.TUnsafe<Word> & { readonly enum: Word[] } {
  const schema = { enum: wordsOf(glossary), description };
  return Object.assign(Type.Unsafe<Word>(schema), schema);
}

/** Authors may leave out the brackets around a list of one. */
export function listOf<Item extends Type.TSchema>(
  item: Item,
  description: string,
  maxItems = 32,
): Type.TArray<Item> {
  return Type.Array(item, { maxItems, description });
}

export function yesOrNo(description: string): Type.TBoolean {
  return Type.Boolean({ description });
}

type Optional<Fields extends Type.TProperties> = { [Key in keyof Fields]: Type.TOptional<Fields[Key]> };

export function optional<Fields extends Type.TProperties>(fields: Fields): Optional<Fields> {
  const entries = Object.entries(fields).map(([key, schema]) => [key, Type.Optional(schema)]);
  return Object.fromEntries(entries);
}

/** A shape in which every key may be left out. */
export function anyKeysOf<Fields extends Type.TProperties>(
  fields: Fields,
  options: Type.TSchemaOptions = {},
): Type.TObject<Optional<Fields>> {
  return shape(optional(fields), options);
}
