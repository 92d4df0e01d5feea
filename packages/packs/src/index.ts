export { asWritten, packAsJson, packAsYaml } from "./authoring/as-one-pack.ts";
export { checkPacksIn, type PackReport } from "./check-packs.ts";
export { inMemory } from "./in-memory.ts";
export { PACK_BYTES, PACK_FILES } from "./limits.ts";
export { type LoadedPacks, loadPacksIn } from "./load.ts";
export type { PackProblem } from "./problems.ts";
export { excerptOf, headingOf, PackError } from "./report.ts";
export { didYouMean } from "./suggest.ts";
export { someOf } from "./wording.ts";
