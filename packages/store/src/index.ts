export { StorageRefused } from "./indexed-db/failures.ts";
export { indexedDbStore } from "./indexed-db/store.ts";
export { memoryStore } from "./memory.ts";
export { DamagedEvent, EventsLost, RevisionConflict, StoreError } from "./port/errors.ts";
export * from "./port/event-store.ts";
