export {
  CATALOGUE_STREAM,
  NameTaken,
  parseCatalogueEvent,
  type SaveEntry,
} from "./catalogue.ts";
export { Contents } from "./contents.ts";
export type { LogSource } from "./copy-log.ts";
export { listSaves, type SaveListing } from "./listing.ts";
export { SaveIndex } from "./save-index.ts";
export { saveIdOf, streamOfSave } from "./save-stream.ts";
export { type NewSave, randomSeed, Saves } from "./saves.ts";
export { readSealed, writeSealed } from "./sealed-cache.ts";
export { type Outcome, Session } from "./session.ts";
export { finishInBackground } from "./thinking.ts";
