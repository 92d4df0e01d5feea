import { contentErrors } from "../game/check-content.ts";
import type { Plugin } from "../game/plugin.ts";
import { type EntryText, entriesIn } from "./outline.ts";

/**
 * The first limit that a content line passes, or the first entry in it that breaks the schema. It holds one entry
 * at a time, whereas parsing the line and collecting every error in it can exhaust the memory.
 */
export function screenContent(game: Plugin, line: string): string | undefined {
  const members = Object.entries(game.schemas.content.properties ?? {});
  const tables = new Set(members.filter(([, schema]) => schema["x-table"]).map(([key]) => key));
  try {
    for (const found of entriesIn(line, tables)) {
      const problem = typeof found === "string" ? found : entryProblem(game, found);
      if (problem !== undefined) return problem;
    }
  } catch (error) {
    // Parsing the line fails there too, and the reader knows better what to say of it.
    if (!(error instanceof SyntaxError)) throw error;
  }
  return undefined;
}

function entryProblem(game: Plugin, { table, index, json }: EntryText): string | undefined {
  const alone = { [table]: [JSON.parse(json)] };
  const validate = game.validators.content;
  if (
    validate(alone) ||
    !validate.errors?.some(({ instancePath }) => instancePath.startsWith(`/${table}/`))
  ) {
    return undefined;
  }
  const problem = contentErrors(game, alone).find(({ path }) => path[0] === table);
  return `the content is not valid: ${problem?.message.replace("[0]", `[${index}]`)}`;
}
