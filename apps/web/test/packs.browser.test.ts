import { join } from "node:path";
import { games } from "@turnlog/games";
import { bundledPackIds, loadPacks } from "@turnlog/packs/node";
import { filesIn, REPOSITORY } from "@turnlog/testing";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM } from "../browsers.ts";
import { bundleForBrowser, serveScript } from "./bundled-page.ts";

const title = `in Chromium${CHROMIUM.path ? "" : " (skipped: no Chromium was found)"}`;

test.skipIf(!CHROMIUM.path)(
  `${title}, each bundled pack loads to its hash, and a slip is reported`,
  async () => {
    const server = await serveScript(await bundleForBrowser("apps/web/test/packs-page.ts"));
    onTestFinished(() => void server.close());
    const browser = await CHROMIUM.launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.origin);

    const ids = bundledPackIds().filter((id) => id !== "national-dex");
    const { hashes, problems } = await page.evaluate((request) => bundled.tryPacks(request), {
      ids,
      datapacks: [...filesIn(join(REPOSITORY, "datapacks"))]
        .filter(([name]) => !name.startsWith("national-dex/"))
        .map(([name, bytes]) => [name, bytes.toString("base64")]),
      own: [["mine/a.yaml", btoa("species: {Onix: {types: rok}}")]],
    });
    expect(ids).toContain("lantern-league");
    expect(hashes).toEqual(ids.map((id) => loadPacks({ references: [id], games }).pinned.hash));
    expect(problems).toEqual([expect.stringMatching(/^mine\/a.yaml:1:25: error: Unknown type "rok"/)]);
  },
);
