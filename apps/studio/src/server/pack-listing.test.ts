import { join } from "node:path";
import { User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { PackLister, routeTo } from "./pack-listing.ts";

test("paths are read as the loader reads them: with backslashes, or as a bare number", () => {
  const { folder } = new User({
    "marsh.yaml": "extends: [old\\base, 2024]\nspecies: {Newt: {sprite: art\\newt.svg}}\n",
    "art/newt.svg": "<svg/>",
    "old/base/pack.yaml": "name: Base",
    "2024/pack.yaml": "name: Last year",
  });
  const [lister, root] = [new PackLister(), join(folder, "marsh.yaml")];
  const pathsIn = (listing) => [...listing.keys()].map((path) => routeTo(path, folder));
  expect(pathsIn(lister.filesOf(root))).toEqual(["marsh.yaml", "art/newt.svg"]);
  expect(pathsIn(lister.extendedBy(root))).toEqual(["old/base/pack.yaml", "2024/pack.yaml"]);
});
