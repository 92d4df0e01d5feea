/** The browser's half of packs.browser.test.ts. */
import { games } from "@turnlog/games";
import { checkPacksIn, headingOf, inMemory, loadPacksIn } from "@turnlog/packs";

const decoded = (files) =>
  new Map(files.map(([name, base64]) => [name, Uint8Array.from(atob(base64), (unit) => unit.charCodeAt(0))]));

export function tryPacks({ own, datapacks, ids }) {
  const workspace = inMemory(decoded(own), decoded(datapacks));
  return {
    hashes: ids.map((id) => loadPacksIn(workspace, { references: [id], games }).pinned.hash),
    problems: checkPacksIn(workspace, ["mine"], games).problems.map(headingOf),
  };
}
