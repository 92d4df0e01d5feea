export { type LoadedPacks, loadPacks, type PackRequest } from "./load.ts";
export { bundledPackIds, fingerprintOf, resolveReferences } from "./locate.ts";
export { PackError, type PackProblem } from "./problems.ts";
