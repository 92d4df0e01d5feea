import type { TSchema } from "typebox";
import { TurnlogError } from "../failures/errors.ts";
import { listWords } from "../text/text.ts";
import { isObject } from "../values/json.ts";
import type { GameCommand, GameEvent, Validator } from "../values/schema.ts";
import { formatPath, schemaProblems } from "../values/schema-problems.ts";
import { engineEventSchemas } from "./engine-events.ts";
import type { Game } from "./game.ts";

/** A game with its schemas compiled. */
export interface Plugin extends Game {
  /** Only in a page that fetches each game's code on first use. Until then, the game can only be listed. */
  fetchCode?(): Promise<void>;
  readonly validators: {
    readonly content: Validator;
    readonly commands: ReadonlyMap<string, Validator>;
    /** The game's events and the engine's. */
    readonly events: ReadonlyMap<string, Validator>;
    readonly team: Validator | undefined;
  };
}

/**
 * Every game under every version of its rules, the default game first. An entry point hands it in, so that nothing
 * else knows which games exist.
 */
export type Registry = readonly Plugin[];

/** `compile` receives each schema with a name that is unique among all games. */
export function toPlugin(game: Game, compile: (name: string, schema: TSchema) => Validator): Plugin {
  const prefix = `${game.id}_${game.rules}`;
  const compileAll = (group: string, schemas: [string, TSchema][]): Map<string, Validator> =>
    new Map(schemas.map(([type, schema]) => [type, compile(`${group}_${type}`, schema)]));
  return {
    ...game,
    validators: {
      content: compile(`${prefix}_content`, game.schemas.content),
      commands: compileAll(
        `${prefix}_command`,
        game.schemas.commands.map((schema) => [commandTypeOf(schema), schema]),
      ),
      events: new Map([
        ...compileAll("engine", Object.entries(engineEventSchemas)),
        ...compileAll(`${prefix}_event`, Object.entries(game.schemas.events)),
      ]),
      team: game.teams && compile(`${prefix}_team`, game.teams.schema),
    },
  };
}

function commandTypeOf(schema: TSchema): string {
  const type = isObject(schema) && isObject(schema.properties) ? schema.properties.type : undefined;
  if (!isObject(type)) throw new TypeError("Make command schemas with command().");
  return String(type.const);
}

/** Each game once, under its newest rules: what a new save may be. */
export function newestOfEach(games: Registry): Plugin[] {
  return games.filter((game) => !games.some((other) => other.id === game.id && other.rules > game.rules));
}

/**
 * The game with that id: under the given rules, or else its newest. A number that no rules could have counts as none,
 * so that the event which holds it is refused by its schema.
 */
export function findGame(games: Registry, id: string, rules?: number): Plugin {
  const versions = games.filter((game) => game.id === id).sort((a, b) => b.rules - a.rules);
  const newest = versions[0];
  if (newest === undefined) {
    const known = listWords([...new Set(games.map((game) => game.id))], "and");
    throw new TurnlogError(`There is no game called "${id}". The games are ${known}.`);
  }
  if (rules === undefined || !Number.isSafeInteger(rules) || rules < 1) return newest;
  const game = versions.find((each) => (each.earliestRules ?? each.rules) <= rules && rules <= each.rules);
  if (game === undefined) {
    throw new TurnlogError(`This was played by ${tooNew(newest, rules)}.`, {
      nextStep: "Update Turnlog to open it.",
    });
  }
  return game;
}

export function tooNew(game: Game, rules: number): string {
  return `version ${rules} of the ${game.title} rules, which is newer than this Turnlog knows (${game.rules})`;
}

/** Why this is no event of the game, or nothing if it is one. */
export function eventProblem(game: Plugin, { type, data }: GameEvent): string | undefined {
  const validate = game.validators.events.get(type);
  if (validate === undefined) return `"${type}" is not an event type of ${game.title}`;
  return validate(data) ? undefined : `in ${type}, ${firstProblem(validate, data, "data")}`;
}

/** Why this is no command of the game, or nothing if it is one. */
export function commandProblem(game: Plugin, value: unknown): string | undefined {
  if (!isObject(value) || typeof value.type !== "string") return "a command must be an object with a type";
  const validate = game.validators.commands.get(value.type);
  if (validate === undefined) return `"${value.type}" is not a command of ${game.title}`;
  return validate(value) ? undefined : firstProblem(validate, value, "command");
}

/** Why this does not have the shape of a team of the game, or nothing if it has. */
export function teamShapeProblem(game: Plugin, value: unknown): string | undefined {
  const validate = game.validators.team;
  if (validate === undefined) return `${game.title} has no teams`;
  return validate(value) ? undefined : firstProblem(validate, value, "team");
}

export function isCommandOf(game: Plugin, value: unknown): value is GameCommand {
  return commandProblem(game, value) === undefined;
}

function firstProblem(validate: Validator, value: unknown, root: string): string {
  const [problem] = schemaProblems(validate, value);
  return `${formatPath([root, ...(problem?.path ?? [])])} ${problem?.message ?? "is not valid"}`;
}
