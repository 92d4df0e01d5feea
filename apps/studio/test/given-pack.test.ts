import { readFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { packIn } from "../src/page/given-pack.ts";

test("a bundle opens as the pack that was bundled, unless it holds several of an author's", async () => {
  const user = new User({ "marsh/pack.yaml": "name: Marsh\n", "bog.yaml": "extends: [marsh]\n" });
  const bundled = async (pack) => {
    await user.run(`pack bundle ${pack} -o ${pack}.zip`);
    return packIn(
      new Map([["any.zip", new File([readFileSync(join(user.folder, `${pack}.zip`))], "any.zip")]]),
    );
  };
  expect(await bundled("marsh")).toEqual({
    name: "marsh",
    files: new Map([["pack.yaml", new TextEncoder().encode("name: Marsh\n")]]),
  });
  await expect(bundled("bog.yaml")).rejects.toThrow("This bundle holds marsh and bog");
});
