export { DamagedEvent, EventsLost, RevisionConflict, StoreError } from "./errors.ts";
export * from "./event-store.ts";
export { StorageRefused } from "./indexed-db/failures.ts";
export { indexedDbStore } from "./indexed-db/store.ts";
export { memoryStore } from "./memory.ts";
