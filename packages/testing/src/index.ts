export * from "./collect.ts";
export * from "./content.ts";
export * from "./executable.ts";
export * from "./files.ts";
export * from "./playthrough.ts";
export * from "./saves.ts";
export * from "./verified.ts";
