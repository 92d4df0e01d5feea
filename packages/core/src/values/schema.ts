/** The vocabulary in which games describe their events and commands: one source for schema and type. */
import * as Type from "typebox";

export type Schemas = Readonly<Record<string, Type.TSchema>>;

/** An object with these fields and no others. */
export function shape<Fields extends Type.TProperties>(
  fields: Fields,
  options: Type.TSchemaOptions = {},
): Type.TObject<Fields> {
  return Type.Object(fields, { additionalProperties: false, ...options });
}

export function nullable<Schema extends Type.TSchema>(schema: Schema): Type.TUnion<[Schema, Type.TNull]> {
  return Type.Union([schema, Type.Null()]);
}

export function whole(minimum: number, maximum?: number, options: Type.TSchemaOptions = {}): Type.TInteger {
  return Type.Integer({ minimum, maximum: maximum ?? Number.MAX_SAFE_INTEGER, ...options });
}

export const SIDES = ["player", "opponent"] as const;
export const side = Type.Enum([...SIDES]);
export type Side = Type.Static<typeof side>;

export function otherSide(of: Side): Side {
  return of === "player" ? "opponent" : "player";
}

export interface GameEvent {
  readonly type: string;
  readonly data: unknown;
}

export interface GameCommand {
  readonly type: string;
}

/** The union of `{type, data}` for a map from event type to the schema of its data. */
export type EventOf<Map extends Schemas> = {
  [Name in keyof Map & string]: { readonly type: Name; readonly data: Type.Static<Map[Name]> };
}[keyof Map & string];

/** One command's schema. Its fields stand beside `type`, as in `{"type": "use-move", "move": "ember"}`. */
export function command<const Name extends string, Fields extends Type.TProperties>(
  type: Name,
  fields: Fields,
): Type.TObject<{ type: Type.TLiteral<Name> } & Fields> {
  return shape({ type: Type.Literal(type), ...fields });
}

export type CommandOf<List extends readonly Type.TSchema[]> = Type.Static<List[number]>;

/** What a compiled validator reports. These are the fields of ajv's errors that Turnlog reads. */
export interface SchemaError {
  readonly instancePath: string;
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly propertyName?: string;
}

export interface Validator {
  (value: unknown): boolean;
  readonly errors?: readonly SchemaError[] | null;
}
