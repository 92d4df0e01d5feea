export { importModule } from "../battle/import-module.ts";
