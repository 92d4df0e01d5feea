export { copyStore } from "./copy.ts";
export { DamagedEvent, EventsLost, RevisionConflict, StoreError } from "./errors.ts";
export * from "./event-store.ts";
export { expandHome } from "./home.ts";
export { memoryStore } from "./memory.ts";
export { openStore } from "./open.ts";
export { hidePasswords } from "./server/address.ts";
