export * from "./errors.ts";
export * from "./event-store.ts";
export { memoryStore } from "./memory.ts";
export { openStore } from "./open.ts";
