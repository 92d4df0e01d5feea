export { assertReplaceable } from "./bundle-target.ts";
export { bundledAssets } from "./bundled-assets.ts";
export { bundledFiles } from "./bundled-files.ts";
export { bundledPackForTeam, noSuchFormat } from "./bundled-search.ts";
export { namesIn } from "./disk.ts";
export { fingerprintOf } from "./fingerprint.ts";
export { makeBundle } from "./make-bundle.ts";
export { createPack, packSchema } from "./new-pack.ts";
export {
  bundledPackIds,
  bundledPacks,
  checkPacks,
  loadPacks,
  prebuildPacks,
  resolveReferences,
} from "./on-disk.ts";
