export {
  CATALOGUE_STREAM,
  type CatalogueEvent,
  NameTaken,
  parseCatalogueEvent,
  type SaveEntry,
} from "./catalogue.ts";
export type { LogSource } from "./copy-log.ts";
export { listSaves, type SaveListing } from "./listing.ts";
export { saveIdOf, streamOfSave } from "./save-stream.ts";
export { type Fork, type NewSave, Saves } from "./saves.ts";
export { readSealed, writeSealed } from "./sealed-cache.ts";
export { type Outcome, Session, SNAPSHOT_EVERY } from "./session.ts";
