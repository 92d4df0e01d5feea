/** Compiles every game's schemas into `dist/validators.js`, which stands in for `src/validators.ts`. */
import { toPlugin } from "@turnlog/core";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { createAjv } from "./src/ajv.ts";
import { gameList } from "./src/list.ts";
import { withSharedHoisted } from "./src/shared-schemas.ts";

const ajv = createAjv({ code: { source: true, esm: true } });
/** One function for each schema, however many versions of the rules share it. */
const idOfSchema = new Map<object, string>();
const idOfName = new Map<string, string>();

for (const game of gameList) {
  toPlugin(game, (name, schema) => {
    const id = idOfSchema.get(schema) ?? `schema${idOfSchema.size}Validator`;
    if (!idOfSchema.has(schema)) ajv.addSchema(withSharedHoisted(schema), id);
    idOfSchema.set(schema, id);
    idOfName.set(name, id);
    return ajv.compile({ $ref: id });
  });
}

const validators = standalone.default(
  ajv,
  Object.fromEntries([...idOfSchema.values()].map((id) => [id, id])),
);
const index = [...idOfName].map(([name, id]) => `${JSON.stringify(name)}: ${id}`).join(",\n");

// Bundled, because ajv's ES module calls `require` for its own run-time functions.
await build({
  stdin: {
    contents: `${shortened(validators)}\nconst byName = {\n${index}\n};\nexport const validatorFor = (name) => byName[name];\n`,
    resolveDir: ".",
  },
  outfile: "dist/validators.js",
  bundle: true,
  format: "esm",
  minify: true,
  logLevel: "warning",
});

/**
 * Most of what ajv writes is the reporting of errors, and every start has to parse it. This drops `schemaPath`,
 * which nothing reads, and makes one function of the statements that add an error to the list. Code that does
 * not look as expected is left as it is.
 */
function shortened(code: string): string {
  const ADD_ERROR =
    /const (err\d+) = (\{[^;]*\});if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g;
  const shorter = code
    .replace(/schemaPath:"[^"\\]*",/g, "")
    .replace(ADD_ERROR, "vErrors = withError(vErrors, $2);");
  return `${shorter}\nfunction withError(errors, error) { (errors ??= []).push(error); return errors; }`;
}
