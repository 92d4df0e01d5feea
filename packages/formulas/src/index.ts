export * from "./dex.ts";
export { evolutionCircles } from "./evolution.ts";
export * from "./growth.ts";
export * from "./species.ts";
export * from "./stats.ts";
export * from "./trial-flags.ts";
export * from "./type-badge.ts";
