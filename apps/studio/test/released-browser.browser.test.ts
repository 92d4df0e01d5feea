/** What a browser kept for a published Turnlog of format 2: saves, and a pack in the studio. It is never regenerated. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { assertVerifies, REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import { eventsIn, exported, play } from "../../web/test/published.ts";
import { describeInChromium } from "../../web/test/site.ts";
import { button, problems, publishedTurnlog, shows } from "./author.ts";

const fixture = (name) => readFileSync(join(REPOSITORY, "test/fixtures/format-2", name), "utf8");

/** The dump has each database's stores with their records, and bytes as `{bytes64}`. */
function restoreStorage(page, dump) {
  return page.evaluate(async (text) => {
    const { local, databases } = JSON.parse(text, (_, value) =>
      value?.bytes64 === undefined
        ? value
        : Uint8Array.from(atob(value.bytes64), (byte) => byte.charCodeAt(0)),
    );
    Object.assign(localStorage, local);
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [each, { indexes, records, ...options }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(each, options);
          for (const { name: index, keyPath, unique } of indexes)
            store.createIndex(index, keyPath, { unique });
          for (const [key, value] of records) store.add(value, options.keyPath === null ? key : undefined);
        }
      };
      await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
      opening.result.close();
    }
  }, dump);
}

describeInChromium("what a release left in a browser", (visit) => {
  test("its saves are whole, verify and play on, and the studio has its pack with an edit that was never saved", async () => {
    const { address } = await publishedTurnlog();
    // Any other file of the origin, so that the page has opened no database yet.
    const page = await visit(`${address}service-worker.js`);
    await restoreStorage(page, fixture("browser.json"));

    for (const [save, log] of [
      ["knight", "rules-2/knight-assets.jsonl"],
      ["claimed", "rules-2/league-claimed.jsonl"],
    ]) {
      await page.goto(`${address}#/play/${save}`);
      await play(page, 1);
      await page.goto(`${address}#/`);
      await page.reload();
      const text = await exported(page);
      const [imported, now] = [fixture(log), text].map(eventsIn);
      expect(now.slice(0, imported.length)).toEqual(imported);
      expect(now.length).toBeGreaterThan(imported.length);
      expect(text).toContain('{"asset":');
      await assertVerifies(await readLog([Buffer.from(text)], save, games));
    }

    await page.goto(`${address}#/studio`);
    await page.getByRole("listitem").filter({ hasText: "Marsh" }).getByRole("link", { name: "Open" }).click();
    await shows(page, "# A saved line.");
    await shows(page, "# An unsaved line.");
    await problems(page).getByText("No problems").waitFor();
    await button(page, "1 picture").click();
    await button(page, "sprites/pup.svg").waitFor();
  });
});
