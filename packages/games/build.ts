/** Compiles every game's schemas into `dist/validators.js`, which stands in for `src/validators.ts`. */
import { mkdirSync, writeFileSync } from "node:fs";
import { toPlugin } from "@turnlog/core";
import standalone from "ajv/dist/standalone/index.js";
import { createAjv } from "./src/ajv.ts";
import { gameList } from "./src/list.ts";

const ajv = createAjv({ code: { source: true, esm: true } });
const exportOf = new Map<string, string>();

for (const game of gameList) {
  toPlugin(game, (name, schema) => {
    if (!exportOf.has(name)) {
      exportOf.set(name, `schema${exportOf.size}Validator`);
      ajv.addSchema(schema, name);
    }
    return ajv.compile(schema);
  });
}

const validators = standalone.default(ajv, Object.fromEntries([...exportOf].map(([name, id]) => [id, name])));
const index = [...exportOf].map(([name, id]) => `${JSON.stringify(name)}: ${id}`).join(",\n");

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/validators.js",
  `${validators}\nconst byName = {\n${index}\n};\nexport const validatorFor = (name) => byName[name];\n`,
);
